// The words by which a sign-in form is told from an application's own. Those for signing in and out are in `fusion.yaml`.

/** @param {string} words separated by commas */
const anyOf = (words) =>
  words
    .trim()
    .split(/\s*,\s*/)
    .join('|');
/** @param {string} words */
const beginningWith = (words) => new RegExp(`^(${anyOf(words)})(?![a-zà-ÿ])`, 'i');

export const SIGN_IN_FORM_WORDS = {
  userName: new RegExp(
    anyOf(`user[ _-]?(name|id)\\b, ^(your )?(user|login|logon|account)( ?(name|id))?$, identifiant, utilisateur, benutzer,
      usuario, usuário, utilizador, utente, gebruiker, ユーザー?(名|ID), 用户名, 用戶名, 账号, 帳號`),
    'i',
  ),
  email: /e-?mail|courriel|correo|メール|邮箱/i,
  oneTimeCode: new RegExp(
    anyOf(`passcode, \\b(t?otp|2fa|mfa)\\b, (one.time|verification|authenticat\\w+|two.factor|\\d.digit) (code|token),
      code de vérification, bestätigungscode, código de verifica, codice di verifica, verificatiecode, 認証コード, 验证码`),
    'i',
  ),
  newPassword: beginningWith('new, nouveau, neues, nueva, nova, nuova, nieuw, 新'),
  /** What may follow the words for signing in, as in "Sign in with your badge". */
  afterOffer:
    /^(\P{L}*$|\s+(to|with|using|via|now|again|here|required|avec|à|mit|bei|con|com|en|met|bij)(\s|$)|\s*[-–|:])/u,
  goOn: beginningWith(`next, continue, ok, go, submit, verify, confirm, proceed, suivant, continuer, valider, weiter, siguiente,
    continuar, seguinte, próximo, avanti, continua, volgende, doorgaan, 次へ, 続行, 下一步, 继续, 确定`),
  /** The work of somebody who is signed in already. */
  ownWork:
    beginningWith(`save, create, add, new, edit, update, change, delete, remove, search, find, filter, apply, invite, assign,
    approve, test, last, enregistrer, créer, ajouter, nouve\\w+, modifier, rechercher, speichern, anlegen, erstellen, hinzufügen,
    neue?r?, ändern, suchen, guardar, crear, añadir, nuevo, buscar, salvar, criar, novo, pesquisar, salva, crea, nuovo, cerca,
    opslaan, toevoegen, zoeken, 保存, 作成, 追加, 検索, 创建, 添加, 搜索`),
  /** What a request for the password alone says when it is a sign-in, and not a signature. */
  reminder: new RegExp(
    anyOf(`forgot, lost (your )?password, session\\b.*(expired|ended|timed out), oublié, session.*expiré, vergessen,
      sitzung.*abgelaufen, olvid, esquec, dimenticat, vergeten, 忘れ, 忘记`),
    'i',
  ),
  search: /search|recherch|such|busca|pesquis|cerca|zoek|検索|搜索/i,
};
