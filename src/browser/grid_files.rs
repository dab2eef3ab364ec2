//! Brings a download from the Grid's node, which keeps it for as long as the session lasts.

use std::io::{self, Cursor};
use std::path::Path;
use std::time::Duration;

use base64::Engine;
use reqwest::header::CONTENT_TYPE;
use serde_json::json;

use super::grid::JSON;
use super::http;
use super::state::Download;

const FETCH_TIMEOUT: Duration = Duration::from_secs(300);

#[derive(Clone)]
pub(super) struct GridFiles {
    pub client: reqwest::Client,
    /// The session's `se/files`.
    pub address: String,
}

impl GridFiles {
    pub async fn fetch(&self, download: &Download, to: &Path) -> io::Result<()> {
        let name = match &download.saved_as {
            Some(name) => name.clone(),
            None => self.only_one_like(&download.name).await?,
        };
        let request = self.client.post(&self.address).header(CONTENT_TYPE, JSON).timeout(FETCH_TIMEOUT);
        let answer = http::json(request.body(json!({ "name": name }).to_string())).await.map_err(io::Error::other)?;
        let contents =
            answer["value"]["contents"].as_str().ok_or_else(|| io::Error::other("the Grid does not have it"))?;
        let zipped = base64::prelude::BASE64_STANDARD.decode(contents).map_err(io::Error::other)?;
        let to = to.to_owned();
        tokio::task::spawn_blocking(move || {
            let mut archive = zip::ZipArchive::new(Cursor::new(zipped))?;
            io::copy(&mut archive.by_index(0)?, &mut std::fs::File::create(to)?)
        })
        .await??;
        // The next file of this name then keeps its name.
        drop(self.client.delete(&self.address).timeout(FETCH_TIMEOUT).send().await);
        Ok(())
    }

    /// An older browser does not say where it put the file, and it numbers a second one of the same name.
    async fn only_one_like(&self, name: &str) -> io::Result<String> {
        let listed =
            http::json(self.client.get(&self.address).timeout(FETCH_TIMEOUT)).await.map_err(io::Error::other)?;
        let stem = name.split('.').next().unwrap_or(name);
        let names = listed["value"]["names"].as_array().into_iter().flatten().filter_map(|name| name.as_str());
        match names.filter(|listed| listed.starts_with(stem)).collect::<Vec<_>>()[..] {
            [only] => Ok(only.to_owned()),
            [] => Err(io::Error::other("the Grid does not have it")),
            _ => Err(io::Error::other("the Grid has several files of that name")),
        }
    }
}
