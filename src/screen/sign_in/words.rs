//! The words by which a sign-in form is told from an application's own. Those for signing in and out are in `fusion.yaml`.

use crate::screen::pattern::{Words, words};

pub(super) static USER_NAME: Words = words(
    r"user[ _-]?(name|id)\b|^(your )?(user|login|logon|account)( ?(name|id))?$|identifiant|utilisateur|benutzer|usuario|usuário|utilizador|utente|gebruiker|ユーザー?(名|id)|用户名|用戶名|账号|帳號",
);
pub(super) static EMAIL: Words = words(r"e-?mail|courriel|correo|メール|邮箱");
pub(super) static ONE_TIME_CODE: Words = words(
    r"passcode|\b(t?otp|2fa|mfa)\b|(one.time|verification|authenticat[a-z]+|two.factor|[0-9].digit) (code|token)|code de vérification|bestätigungscode|código de verifica|codice di verifica|verificatiecode|認証コード|验证码",
);
pub(super) static NEW_PASSWORD: Words = words(r"^(new|nouveau|neues|nueva|nova|nuova|nieuw|新)($|[^a-zà-ÿ])");
/// What may follow the words for signing in, as in "Sign in with your badge".
pub(super) static AFTER_OFFER: Words =
    words(r"^(\PL*$|\s+(to|with|using|via|now|again|here|required|avec|à|mit|bei|con|com|en|met|bij)(\s|$)|\s*[-–|:])");
pub(super) static GO_ON: Words = words(
    r"^(next|continue|ok|go|submit|verify|confirm|proceed|suivant|continuer|valider|weiter|siguiente|continuar|seguinte|próximo|avanti|continua|volgende|doorgaan|次へ|続行|下一步|继续|确定)($|[^a-zà-ÿ])",
);
/// The work of somebody who is signed in already.
pub(super) static OWN_WORK: Words = words(
    r"^(save|create|add|new|edit|update|change|delete|remove|search|find|filter|apply|invite|assign|approve|test|last|enregistrer|créer|ajouter|nouve[a-z]+|modifier|rechercher|speichern|anlegen|erstellen|hinzufügen|neue?r?|ändern|suchen|guardar|crear|añadir|nuevo|buscar|salvar|criar|novo|pesquisar|salva|crea|nuovo|cerca|opslaan|toevoegen|zoeken|保存|作成|追加|検索|创建|添加|搜索)($|[^a-zà-ÿ])",
);
/// What a request for the password alone says when it is a sign-in, and not a signature.
pub(super) static REMINDER: Words = words(
    r"forgot|lost (your )?password|session\b.*(expired|ended|timed out)|oublié|session.*expiré|vergessen|sitzung.*abgelaufen|olvid|esquec|dimenticat|vergeten|忘れ|忘记",
);
pub(super) static SEARCH: Words = words(r"search|recherch|such|busca|pesquis|cerca|zoek|検索|搜索");
/// The button that shows a password.
pub(super) static EYE: Words = words(r"^(show|hide)\b");
