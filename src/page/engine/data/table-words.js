// What tables and their pagers say, in English, French, German, Spanish, Portuguese, Italian and Dutch, with a few
// words of Japanese and Chinese.

const TOTAL = String.raw`(grand |sub-? ?|sous-|page |running )?(totals?|totaux|totale|totaal)|sum|(zwischen|gesamt)?summe|gesamt|suma|合計|小計|合计|总计|小计`;
const OF = '(?:out )?of|sur|von|de|di|van|/';
const COUNT = String.raw`\d(?:[\d,.]|\s(?=\d{3}\b))*`;
const RECORDS = 'rows?|records?|results?|entries|items?|lines?|lignes|résultats|einträge|zeilen|registros|resultados';
const NO_RECORDS = 'about|actions|columns|detail|fields|filters|help|info|options|settings';

export const TABLE_WORDS = {
  total: new RegExp(`^(${TOTAL}) ?:?$`, 'iu'),
  /** "Total due", "Europe total", and also a supplier called "Total Energies". */
  likeTotal: new RegExp(`(^|[^\\p{L}])(${TOTAL}|average|balance|(carried|brought) forward)($|[^\\p{L}])`, 'iu'),
  noRows:
    /^\P{L}*((there (are|is) )?no (?!search)\p{L}|nothing|none\b|empty|0 \p{L}|aucun|keine?\b|no hay|ningún|sin |nenhum|nessun|geen |暂无|无数据)|\b(is empty|not found|any (data|rows|records|results|items))\b|ありません/iu,
  loading:
    /^\P{L}*(loading|fetching|please wait|chargement|wird geladen|cargando|carregando|caricamento|laden|読み込み中|加载中)/iu,
  trouble:
    /\b(error|failed|unable|could not|permission|access|connection|response|timed? ?out|unavailable|denied|offline|authori[sz]\w+|try again)\b/i,
  filter: /\b(filter|search|filtre|recherche|suche|filtro|buscar|zoek)/i,
  moreRows: new RegExp(
    String.raw`^((load|show|view|see|fetch) (\d+ )?(more|all|next|older)( \d+)?( (${RECORDS}))?|(load|show|view|see) (\d+ )?more (?!${NO_RECORDS})\p{L}+( \p{L}+)?|\d+ more( \p{L}+)?|more (${RECORDS})|afficher plus|mehr (laden|anzeigen)|(cargar|ver|mostrar) más)( ?\(.*\))?$`,
    'iu',
  ),
  more: /^(more|plus|mehr|más)$/iu,
  turnsPage:
    /\b(next|previous|prev|last|first) (page|set|\d+)\b|page (suivante|précédente)|(nächste|vorherige) seite|página (siguiente|anterior)|次のページ|下一页|上一页/iu,
  /** These also lead through a wizard, or from one record to another. */
  turns:
    /^([‹«<←] ?)?(next|previous|prev|older|newer|suivant|précédent|weiter|nächste|vorherige|siguiente|anterior|próximo|successivo|precedente|volgende|vorige|次へ|前へ)( ?[›»>→])?$|^[‹«<←›»>→]{1,2}$/iu,
  endsForm: /^(cancel|save|submit|finish|back|save and close|annuler|abbrechen|cancelar)$/iu,
  /** "11–20 of 57" */
  range: new RegExp(
    String.raw`(${COUNT}) ?(?:[-–—]|to|à|bis|a) ?(${COUNT}) ?(?:(?:${RECORDS}) )?(?:${OF}) ?(?:about )?(${COUNT}\+?|many|more)`,
    'iu',
  ),
  /** "Page 2 of 6", where the 2 may be in a field. */
  page: new RegExp(String.raw`\b(?:page|seite|página|pagina):? ?(\d*) ?(?:${OF}) ?(${COUNT})`, 'iu'),
  /** "Showing 10 of 57", "57 records" */
  count: new RegExp(
    String.raw`\b(?:showing|displaying) (?:the )?(?:first |top )?${COUNT} (?:\p{L}+ )?of (${COUNT})|^(?:total:? |${COUNT} (?:${OF}) )?(${COUNT}) (?:${RECORDS})(?: found)?$|^(?:total )?(?:${RECORDS}): ?(${COUNT})$`,
    'iu',
  ),
  /** "10 of 57 invoices", which counts rows only if ten are shown. */
  someOf: new RegExp(String.raw`^(${COUNT}) (?:${OF}) (${COUNT}) \p{L}`, 'iu'),
  /** "Page 1", beside a pager's buttons or its list of pages. */
  pageNumber: /\b(page|seite|página|pagina):? ?\d/iu,
  cutShort:
    /\b(only|showing|displaying|limited to) (the )?(first|top|latest|last) \d|\b(results?|list) (is |are |was |were )?(truncated|limited)/i,
  /** "2 / 6", which counts either pages or records. "2#3 / 6" also says how many are selected. */
  place: /^([\d_]+)(?:#\d+)? ?(?:\/|of) ?(\d+\+?)$/i,
};

/** Words in class names, as `markupWords` gives them. */
export const TABLE_CLASS_WORDS = {
  footer: /(?<! has| no| with) (footer|foot|totals?|subtotal|summary|calcs|aggregates?) /,
  pinned: /(?<! has| no| with) (floating (top|bottom)|pinned (top|bottom|rows?)|row pinned|frozen rows) /,
  filter: / filters? /,
  loading: / (loading|skeleton|shimmer) /,
  pager: / (pager|paging|pagination|paginator|paginate) /,
  selected: /(?<! not| un| non) selected /,
  selectable: /(?<! not| un| non) selectable /,
};
