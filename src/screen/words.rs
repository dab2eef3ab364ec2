//! What controls say, in English, French, German, Spanish, Portuguese, Italian, Dutch, Japanese and Chinese. Each is
//! matched against text in lower case.

use super::pattern::{Words, words};

pub(super) static SEARCH: Words = words(
    r"^\PL*(search|find|look ?up|filter|go|rechercher|recherche|chercher|suchen?|buscar|pesquisar|cerca|zoeken|検索|搜索|查找)($|[^a-z])",
);
/// With `SEARCH`, the button of a bar of filters.
pub(super) static APPLY: Words =
    words("^(apply|apply filters?|refresh|show|appliquer|anwenden|aplicar|applica|toepassen|適用|应用)$");
pub(super) static REMOVE: Words = words(
    r"^\PL*(remove|clear|delete|supprimer|effacer|entfernen|löschen|quitar|borrar|remover|rimuovi|verwijder|削除|清除|删除)($|[^a-z])",
);
/// The heading over the boxes that select rows. "Selected for Payment" is over data.
pub(super) static SELECT_ROW: Words = words(
    r"^(sélection\pL*|auswahl|auswählen|selec\pL+|selezion\pL+|選択|选择)( (all|tout|todos?|tutt[eio]|alles?)\b.*| rows?)?$",
);
pub(super) static FOLDS: Words = words(r"\b(expand|collapse|toggle)\b");
pub(super) static DETAILS: Words = words(r"\bdetails?\b");
/// What folds these is not the opener of one part.
pub(super) static OTHER_FOLDED: Words = words(r"\b(all|menu|drop|dropdown|actions|options|help)\b");
/// The keys that do what a button or a menu entry does. Capitals matter.
pub(super) static SHORTCUT: Words = words(
    r"^((((Shift )?(Ctrl|Alt|Cmd|Strg)( Shift)?)( ?\+ ?| )|(Control|Option|Shift) ?\+ ?|[⌘⌥⇧⌃] ?)+\S+|F[0-9]{1,2}|Enter|Esc|Escape)$",
);
/// Capitals matter in this one.
pub(super) static PREFIX: Words = words(
    r"^(https?://\S*|[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|JPY|CNY|INR|CAD|AUD|NZD|CHF|SEK|NOK|DKK|PLN|CZK|HKD|SGD|AED|SAR|ZAR|BRL|MXN|KRW)$",
);
/// In the name of the box that selects a row: surely, and perhaps.
pub(super) static ROW_SELECTION: Words = words(r"\b(select (this )?row|row selection)\b");
pub(super) static SELECTS: Words =
    words(r"sélection|auswahl|auswählen|selec\pL|selezion|選択|选择|\b(rows?|check ?box)\b");
/// The name of a split button's arrow.
pub(super) static MORE: Words =
    words(r"\b(more|options?|menu|toggle|drop-?down|expand|open|plus|mehr|más|mais|altro|meer)\b|その他|更多");
/// The button that takes the selected row of a search dialog.
pub(super) static ACCEPT: Words = words(
    "^(ok|select|choose|done|apply|sélectionner|choisir|auswählen|übernehmen|aceptar|seleccionar|selecionar|seleziona|selecteren|選択|确定|选择)$",
);
/// What a list before a filter's field says of how that field is compared.
pub(super) static OPERATOR: Words = words(
    "^(is( not)?( any| all| one)?( of)?|(is )?(not )?equals?( to)?|(does not )?contains?|(has|does not have) (these|this|any|all|none)( .+)?|(starts|begins|ends) with|between|[=≠<>≤≥]{1,2}|est|contient|ist|enthält|es|contiene|é|contém|è|bevat)$",
);
/// It asks for a choice.
pub(super) static PROMPT: Words = words(
    r"^\PL*((please )?(select|choose|pick)|sélectionnez|choisissez|(bitte )?(aus)?wählen|seleccione|selecione|seleziona|selecteer|kies|選択|请选择)($|[^a-z])",
);
/// Whether the option that the browser's own list shows only asks for a choice.
pub(crate) fn is_prompt(is_blank_offered: Option<bool>, label: &str) -> bool {
    is_blank_offered.is_some_and(|is_offered| !is_offered || PROMPT.are_in(label))
}

pub(super) static NO_MATCHES: Words = words(
    r"^\PL*(no (match|result|option|item|record|suggestion|data)|nothing found|not found|aucun|nenhum|nessun|(keine?|ningún|sin resultados|geen)($|[^a-z])|該当|无(数据|匹配))",
);

#[test]
fn a_word_counts_only_when_it_is_whole() {
    for (words, yes, no) in [
        (&SEARCH, ["Search: Supplier", "検索"], ["Goods", "Research"]),
        (&PROMPT, ["-- Please select --", "Bitte wählen"], ["Selected lines", "Pickles"]),
        (&NO_MATCHES, ["No matches found", "Aucun résultat"], ["No tax", "North"]),
        (&ACCEPT, ["OK", "Select"], ["Select all", "Cancel"]),
    ] {
        assert_eq!(
            (yes.map(|text| words.are_in(text)), no.map(|text| words.are_in(text))),
            ([true; 2], [false; 2]),
            "{yes:?}"
        );
    }
}
/// How an entry of a list begins that offers to do something with what was typed.
pub(super) static ABOUT_TYPED: Words = words(
    r"^\W*(add|create|search for|no (results|matches)|ajouter|créer|añadir|crear|adicionar|criar|aggiungi|crea)[ :]|^\W*new( \w+)?:|\((add|create|new)( \w+)?\)$|\b(hinzufügen|anlegen|erstellen|toevoegen)$",
);
