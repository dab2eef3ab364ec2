use std::io::{Cursor, Write};

use super::*;
use crate::syntax::text::has_words;

fn read_as(name: &str, bytes: impl AsRef<[u8]>, charset: Option<&str>) -> Result<FileText, Unreadable> {
    let mut reader = Reader { formats: &Formats::default(), allowance: Allowance::default(), depth: 0 };
    reader.read(name, bytes.as_ref(), charset)
}

fn read(name: &str, bytes: impl AsRef<[u8]>) -> FileText {
    read_as(name, bytes, None).unwrap()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    read_as("a.csv", bytes, None).unwrap_err().to_string()
}

fn rows(file: &FileText) -> Vec<String> {
    file.lines.iter().map(|line| line.filled().join("|")).filter(|line| !line.is_empty()).collect()
}

fn found<'a>(file: &FileText, words: &[&'a str]) -> Vec<&'a str> {
    words.iter().copied().filter(|words| file.contains(words, has_words)).collect()
}

fn zipped(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// It has no index of its objects, which a reader rebuilds.
fn pdf(drawing: &str) -> String {
    format!(
        "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n\
         3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>> endobj\n\
         4 0 obj <</Length {}>> stream\n{drawing}\nendstream endobj\n\
         5 0 obj <</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/StandardEncoding>> endobj\n\
         trailer <</Root 1 0 R>>\n%%EOF",
        drawing.len()
    )
}

/// Each letter is 6 wide.
fn at(x: f32, y: f32, text: &str) -> String {
    format!("BT /F 10 Tf {x} {y} Td ({text}) Tj ET ")
}

#[test]
fn text_is_read_by_its_mark_or_by_what_is_declared() {
    let latin = b"Payee;M\xfcller \x80";
    let utf16 = crate::workspace::text::Encoding::Utf16Le.encode("Payee\tMüller €");
    let declared = b"<html><meta charset=windows-1252><table><tr><td>Payee<td>M\xfcller \x80";
    for (bytes, charset) in [
        (&latin[..], Some("ISO-8859-1")),
        (&utf16, Some("windows-1252")),
        ("Payee;Müller €".as_bytes(), Some("ISO-8859-1")),
        (declared, None),
    ] {
        assert_eq!(rows(&read_as("a.xls", bytes, charset).unwrap()), ["Payee|Müller €"]);
    }
    assert!(refusal(latin).contains("does not say which character set"));
    assert!(read_as("a.csv", latin, Some("utf-8")).unwrap_err().to_string().contains("cannot be read as that"));
}

#[test]
fn other_kinds_are_never_searched() {
    assert!(refusal(b"\x1f\x8b\x08\0Order 5").contains("unknown kind"));
    assert!(refusal(r"{\rtf1 Order 5}").contains("RTF"));
    assert!(refusal("MIME-Version: 1.0\nContent-Type: multipart/related;\n\nOrder=205").contains("MHTML"));
    assert!(refusal(r#"<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">"#).contains("2003"));
    assert!(refusal(zipped(&[("[Content_Types].xml", b""), ("word/document.xml", b"Order 5")])).contains("office"));
    assert!(refusal(b"\xD0\xCF\x11\xE0 Order 5").contains("cannot be opened as a workbook"));
}

#[test]
fn a_table_is_known_by_its_name_or_by_its_rows() {
    assert_eq!(rows(&read("a.csv", "Sum;1,5")), ["Sum|1,5"]);
    assert_eq!(rows(&read("export", "Item,Sum\n\"Desk, oak\",5\n")), ["Item|Sum", "Desk, oak|5"]);
    assert_eq!(rows(&read("a.txt", "Net 1,200.50\nTax 1,100.00\n")), ["Net 1,200.50", "Tax 1,100.00"]);
    assert_eq!(rows(&read("a.txt", "Dear Ann, hello\nBye, Bo\n")), ["Dear Ann, hello", "Bye, Bo"]);
}

#[test]
fn words_are_found_in_one_cell_or_as_whole_cells_of_one_row() {
    let file = read("a.csv", "Last Order,77 High St,Sent\n\"Ito, Roy\",,1,200,Total Due,9.50\n");
    let right = ["77 High", "Total Due 9.50", "Total Due,9.50", "\"Ito, Roy\",,1", "1,200,Total Due"];
    assert_eq!(found(&file, &right), right);
    assert_eq!(found(&file, &["Order 77", "Order,77", "Sent Ito, Roy", "1,200", "1 200", "1200", "Due 9.50"]), [""; 0]);

    let file = read("a.txt", "The order was\r\nsent to bay 12\n345 crates\n\nOn time");
    assert_eq!(found(&file, &["was sent", "12 345", "crates On"]), ["was sent"]);
}

#[test]
fn a_value_follows_a_whole_label_and_ends_with_its_cell() {
    let table = read(
        "a.csv",
        "Net Total,9\nTotal Due,,\"1,200.50\",EUR\nOrder 77 was sent\nPayee: Ann Lee\nRef PO-7,x\nPaid\n5",
    );
    for (pattern, value) in [
        ("total due *", "1,200.50"),
        ("* EUR", "1,200.50"),
        ("Order * was", "77"),
        ("Payee: *", "Ann Lee"),
        ("Ref *", "PO-7"),
        ("PO-*", "7"),
    ] {
        assert_eq!(table.value_like(pattern).as_deref(), Ok(value), "{pattern}");
    }
    assert_eq!(table.value_like("Total *"), Err(NoValue::PartOfLabel("Net Total".into())));
    assert_eq!(table.value_like("* Due"), Err(NoValue::PartOfLabel("Total Due".into())));
    assert_eq!(table.value_like("Paid *"), Err(NoValue::NoLine));
    assert_eq!(read("a.csv", "Total Due,1\nTotal,2\nTotal,2").value_like("Total *").as_deref(), Ok("2"));
    assert_eq!(read("a.csv", "Total,1,Total,2").value_like("Total *"), Err(NoValue::Several(2)));

    let text = read("a.txt", "Payee Ann Lee\nTotal Due 7.10\nTax Rate    20\nNet Sum: five\nFee EUR 2.50");
    assert_eq!(["Payee *", "Fee *"].map(|it| text.value_like(it).unwrap()), ["Ann Lee", "EUR 2.50"]);
    for pattern in ["Total *", "Tax *", "Net *"] {
        assert!(matches!(text.value_like(pattern), Err(NoValue::PartOfLabel(_))), "{pattern}");
    }
}

#[test]
fn what_only_stands_in_a_values_place_is_not_taken() {
    for (name, text) in [
        ("a.csv", "Item,Sum,Unit\nDesk,5,EUR"),
        ("a.txt", "Sum    Due Date\n5.00    today"),
        ("a.csv", "Sum,,Buyer,Ann"),
        ("a.txt", "Sum    Buyer    Ann"),
        ("a.txt", "Sum    Buyer: Ann"),
        ("a.csv", "Sum,,EUR\nSum,,Date:,today"),
        ("a.csv", "Sum,EUR,5.00"),
        ("a.csv", "Sum,€"),
        ("a.txt", "Sum :"),
        ("a.txt", "Sum    -    5.00"),
    ] {
        assert!(matches!(read(name, text).value_like("Sum *"), Err(NoValue::MayBe(..))), "{text}");
    }
    for (name, text, value) in [
        ("a.txt", "Sum    €    5.00", "5.00"),
        ("a.txt", "Sum : 5.00", "5.00"),
        ("a.txt", "Sum . . . . 5.00\nSum.....5.00", "5.00"),
        ("a.csv", "Sum:,-5.00", "-5.00"),
        ("a.csv", "Sum,(,€,5.00,)", "(5.00)"),
        ("a.csv", "Item,Sum,Unit\nDesk,5,EUR\nSum,5", "5"),
        ("a.csv", "Sum,,Open,,Buyer,,Ann", "Open"),
        ("a.csv", "Sum,Open\nLines,4", "Open"),
        ("a.csv", "Kind,State,Buyer\nSum,Open,Ann\nFee,Open,Bo", "Open"),
    ] {
        assert_eq!(read(name, text).value_like("Sum *").as_deref(), Ok(value), "{text}");
    }
    assert!(matches!(read("a.txt", "Net Sum: 5").value_like("Sum *"), Err(NoValue::PartOfLabel(_))));
}

#[test]
fn a_sign_in_a_cell_of_its_own_belongs_to_its_amount() {
    for text in ["Sum\t-\t7.50", "Sum\t(\t7.50\t)", "Sum\t(7.50\t)", "Sum\t-\t€\t7.50", "Sum\t7.50\t-"] {
        for name in ["a.txt", "a.tsv"] {
            assert!(!read(name, text).contains("7.50", has_words), "{text}");
        }
    }
    assert!(read("a.txt", "Sum    -    7.50").contains("Sum - 7.50", has_words));
    assert!(read("a.csv", "Item,Debit,Credit\nFee,-,7.50").contains("7.50", has_words));
}

#[test]
fn markup_is_not_searched() {
    let xml = read("a.xml", "<order state='Open'><Buyer>Ito &amp; <![CDATA[Roy]]></Buyer><Sent>no</Sent></order>");
    let right = ["Open", "Ito & Roy", "Sent no", "<Sent>no</Sent>"];
    assert_eq!(found(&xml, &[&right[..], &["Sent", "order", "amp"]].concat()), right);
    assert_eq!(["Buyer *", "<Buyer>*</Buyer>"].map(|it| xml.value_like(it).unwrap()), ["Ito & Roy"; 2]);
    assert!(refusal("<?xml version='1.0'?><order><Sent>no").contains("damaged XML"));

    assert_eq!(rows(&read("a.xls", "Orders<hr><table><tr><td>Desk<td hidden>Sent</table>")), ["Orders", "Desk"]);
    assert_eq!(rows(&read("export", "Item,Note\nDesk,\"<p>Oak</p>\"")), ["Item|Note", "Desk|<p>Oak</p>"]);
    let styled = "<table class=t><tr><td>A<td class=x>B<td class=y>C<td class=z>D</table><p class=x>E\
        <style>@media print { p { color: red } td { display: none } } .t tbody .x, [hidden] { display: none }\
        tr > .y { display: none } .z:hover { display: none }</style>";
    assert_eq!(rows(&read("a.xls", styled)), ["A|\u{FFFD}|D", "E"]);
}

#[test]
fn html_gives_what_it_shows() {
    let html = "<!-- made today --><HTML><title>Secret</title><style>th.off, #gone { display: none }</style>\
        <script>if (a<b) say('<td>')</script><h1>Open &amp; <b>un</b>paid</h1><p id=gone>Secret<p>Two\n lines\
        <table><tr><TH>Payee<th class='x off'>Secret<th>Sum\
        <tr><td rowspan=2>Ito&nbsp;Ltd<td>12</td><td>345<br>EUR</tr><tr><td><table><tr><td>7</table><td>8\
        <tr style='display:none'><td>Secret<tr><td colspan=2>Total<td><span hidden>0</span>9</table>End";
    let expected =
        ["Open & unpaid", "Two lines", "Payee|Sum", "Ito\u{a0}Ltd|12|345 EUR", "Ito\u{a0}Ltd|7|8", "Total|9", "End"];
    assert_eq!(rows(&read("a.xls", html)), expected);
}

#[test]
fn an_old_workbook_has_its_formats_and_hides_what_excel_hides() {
    let file = read("a.csv", std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/selftest/suites/old.xls")).unwrap());
    assert_eq!(rows(&file), ["Müller|007|15.03.2026|25%", "Total|1,200.50 €", "Fee|\u{FFFD}|EUR"]);
    assert!(
        matches!(file.value_like("Fee *"), Err(NoValue::Doubt(doubt)) if doubt.starts_with("cell B4 of the sheet"))
    );
}

#[test]
fn a_pdf_is_read_by_where_its_words_stand() {
    let drawing = [
        at(400.0, 701.0, "9.50"),
        at(86.0, 700.0, "Due"),
        at(50.0, 700.0, "To") + &at(62.0, 700.0, "tal"),
        at(50.0, 650.0, "Bold") + &at(50.3, 650.0, "Bold"),
        at(50.0, 600.0, "12") + &at(65.0, 600.0, "345") + "63.5 595 m 63.5 612 l S ",
        at(50.0, 550.0, "The order was") + &at(50.0, 538.0, r"\256led"),
        "BT /F 10 Tf 50 500 Td (1) Tj 40 Tc (23) Tj 0 Tc ET ".into(),
        "BT /F 40 Tf .7 .7 -.7 .7 200 700 Tm (COPY) Tj ET ".into(),
        at(900.0, 700.0, "Beyond") + "3 Tr " + &at(50.0, 400.0, "Invisible"),
    ];
    let file = read("report", pdf(&drawing.concat()));
    assert_eq!(rows(&file), ["Total Due|9.50", "Bold", "12|345", "The order was", "filed", "12|3", "COPY"]);
    assert_eq!(found(&file, &["Due 9.50", "was filed", "12 345", "9.50 Bold"]), ["Due 9.50", "was filed"]);
}

#[test]
fn a_damaged_pdf_is_refused() {
    let sound = pdf(&at(50.0, 700.0, "Order 5"));
    assert!(refusal(sound.replace("/F 10", "/G 10")).contains("a font that the file lacks"));
    assert!(refusal(sound.replace("<</Length", "<</Filter/Unheard/Length")).contains("a part of page 1"));
    assert!(refusal(&sound[..sound.len() - 9]).contains("its end is missing"));
    assert!(refusal(pdf("0 0 9 9 re f")).contains("no text in it"));
}

#[test]
fn a_zip_is_read_as_its_files() {
    let inner = zipped(&[("b.pdf", pdf(&at(50.0, 700.0, "Sum 6")).as_bytes())]);
    let members: [(&str, &[u8]); 3] =
        [("Order 5.txt", b"Fee"), ("in.zip", &inner), ("logo.png", b"\x89PNG\r\n\x1a\n\0")];
    let file = read("a.xlsx", zipped(&members));
    assert_eq!((found(&file, &["Order 5", "Fee", "Fee Sum"]), file.doubt()), (vec!["Fee"], None));
    assert_eq!(file.value_like("Sum *").as_deref(), Ok("6"));

    let file = read("a.zip", zipped(&[("a.txt", b"Sum 6"), ("b.txt", b"Sum 7 \xa3")]));
    assert!(matches!(file.value_like("Sum *"), Err(NoValue::Doubt(doubt)) if doubt.contains("b.txt")));
}

#[test]
fn a_zip_is_held_to_its_limits() {
    let deep = (0..=MOST_NESTED_ZIPS).fold(b"Sum 6".to_vec(), |inner, _| zipped(&[("a.zip", &inner)]));
    assert!(refusal(deep).contains("inside each other"));

    let mut huge = zipped(&[("a.txt", b"Sum 6")]);
    let index = huge.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    huge[index + 27] = 0x40;
    assert!(refusal(zipped(&[("a.txt", b"Fee"), ("b.zip", &huge)])).contains("limit of 200 MB"));
}
