// What controls say, in English, French, German, Spanish, Portuguese, Italian, Dutch, Japanese and Chinese.

/** @param {string} choices */
const startingWith = (choices) => new RegExp(`^\\P{L}*(${choices})(?![a-z])`, 'iu');
/** @param {string} choices */
const exactly = (choices) => new RegExp(`^(${choices})$`, 'iu');

export const CONTROL_WORDS = {
  remove: startingWith(
    'remove|clear|delete|supprimer|effacer|entfernen|löschen|quitar|borrar|remover|rimuovi|verwijder|削除|清除|删除',
  ),
  /** The first option of a list that only asks for a choice. */
  prompt: startingWith(
    '(please )?(select|choose|pick)|sélectionnez|choisissez|(bitte )?(aus)?wählen|seleccione|selecione|seleziona|selecteer|kies|選択|请选择',
  ),
  /** The name of a list whose options are commands. */
  commands:
    /\b(actions?|add|go to|jump|insert|move to|with selected|ajouter|aktion(en)?|hinzufügen|acciones|ações|azioni|acties)\b|操作/iu,
  ticked: exactly('checked|ticked|yes|true|on|selected|oui|coché|ja|wahr|sí|sì|sim|はい|是'),
  unticked: exactly(
    'not checked|unchecked|unticked|no|false|off|not selected|non|décoché|nein|falsch|não|nee|いいえ|否',
  ),
};
