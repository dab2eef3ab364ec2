//! The practice application's list of suppliers.

use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Supplier {
    pub number: &'static str,
    pub name: &'static str,
    pub city: &'static str,
    pub terms: &'static str,
}

const SUPPLIERS: [Supplier; 8] = [
    Supplier { number: "S-1001", name: "Balance Office Supply", city: "Leeds", terms: "Net 30" },
    Supplier { number: "S-1002", name: "Balance Office Supply Europe", city: "Ghent", terms: "Net 45" },
    Supplier { number: "S-1003", name: "Escapement Instruments", city: "Biel", terms: "Net 30" },
    Supplier { number: "S-1004", name: "Ferrule Metals", city: "Sheffield", terms: "Net 60" },
    Supplier { number: "S-1005", name: "Lantern Electrical", city: "Cork", terms: "Net 30" },
    Supplier { number: "S-1006", name: "Pallet & Crate", city: "Rotterdam", terms: "Immediate" },
    Supplier { number: "S-1007", name: "Pinion Freight", city: "Hamburg", terms: "Net 15" },
    Supplier { number: "S-1008", name: "Pinion Tooling", city: "Turin", terms: "Net 45" },
];

/// The suppliers whose name or number holds `text`, in any case.
pub(crate) fn search(text: &str) -> Vec<Supplier> {
    let text = text.trim().to_lowercase();
    let matches =
        |supplier: &Supplier| [supplier.name, supplier.number].iter().any(|it| it.to_lowercase().contains(&text));
    SUPPLIERS.into_iter().filter(matches).collect()
}

pub(crate) fn named(name: &str) -> Option<Supplier> {
    SUPPLIERS.into_iter().find(|supplier| supplier.name == name)
}

pub(crate) fn as_csv() -> String {
    let rows = SUPPLIERS.map(|Supplier { number, name, city, terms }| format!("{number},{name},{city},{terms}\r\n"));
    format!("Number,Supplier,City,Payment Terms\r\n{}", rows.concat())
}
