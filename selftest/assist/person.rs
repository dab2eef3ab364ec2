//! A person at the banner of a hidden page.

use std::time::Duration;

use clockwork_tui::testing::browser::{Chord, Point};
use clockwork_tui::testing::page::Page;
use serde_json::json;

/// Input by the protocol, which is as real to a page as the pointer's.
pub struct Person<'a> {
    pub page: &'a Page,
}

impl Person<'_> {
    pub async fn until(&self, expression: &str) -> serde_json::Value {
        let waiting = async {
            loop {
                match self.page.window().unwrap().evaluate(expression).await {
                    Ok(value) if value == true || value.is_object() => return value,
                    _ => self.page.next_change().await,
                }
            }
        };
        tokio::time::timeout(Duration::from_secs(60), waiting).await.unwrap_or_else(|_| panic!("never: {expression}"))
    }

    pub async fn reads(&self, text: &str) {
        self.until(&format!("clockworkAssist.banner.root.textContent.includes({})", json!(text))).await;
    }

    pub async fn click(&self, element: &str) {
        let middle = format!(
            "(({{ x, y, width }}) => ({{ x: x + width / 2, y: y + 9 }}))(clockworkAssist.banner && {element}.getBoundingClientRect())"
        );
        let point: Point = serde_json::from_value(self.until(&middle).await).unwrap();
        self.page.window().unwrap().point(point, 1).await.unwrap();
    }

    pub async fn clicks_on(&self, id: &str) {
        self.click(&format!("document.getElementById('{id}')")).await;
    }

    pub async fn types(&self, keys: &[&str]) {
        for key in keys {
            self.page.window().unwrap().press(&Chord::parse(key).unwrap()).await.unwrap();
        }
    }

    pub async fn uses(&self, id: &str) {
        self.reads("Try again").await;
        self.clicks_on(id).await;
    }

    pub async fn presses(&self, text: &str) {
        // The list comes a moment after the banner, and moves its buttons.
        self.until("clockworkAssist.banner.labels.querySelector('button') !== null").await;
        self.click_button(text).await;
    }

    pub async fn click_button(&self, text: &str) {
        self.click(&format!(
            "[...clockworkAssist.banner.root.querySelectorAll('button')].find((each) => each.textContent.startsWith({}))",
            json!(text)
        ))
        .await;
    }
}
