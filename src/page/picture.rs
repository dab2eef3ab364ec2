//! A picture of the window, with every secret covered.
//!
//! The cover is painted on the picture and not on the page, so the application sees nothing and keeps its focus.

use std::sync::Arc;
use std::time::{Duration, Instant};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use futures::future::{BoxFuture, FutureExt, Shared};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageFormat, ImageResult, Rgb};

use super::secrets::Sighted;
use super::{Page, Picture, bridge};
use crate::browser::{Fault, Phase};
use crate::journal::Outline;
use crate::screen::snapshot::Stamp;

const COVER: Rgb<u8> = Rgb([71, 79, 94]);
const MOST_TRIES: usize = 5;
/// A canvas or a style sheet can change unobserved, so an older picture is not used.
const LONGEST_USE: Duration = Duration::from_millis(150);

/// A picture that has been asked for, with how each frame stood just before.
pub(super) struct Shot {
    stamps: Vec<Stamp>,
    before: Sighted,
    picture: Shared<BoxFuture<'static, Result<Picture, Fault>>>,
    asked: Instant,
}

impl Page {
    /// If it is not known where the secrets were as it was taken, there is no picture.
    pub async fn screenshot(&self) -> Result<Picture, Fault> {
        let mut fault = Fault::Gone;
        for _ in 0..MOST_TRIES {
            fault = match Box::pin(self.covered_picture()).await {
                Ok(Some(picture)) => return Ok(picture),
                Ok(None) => Fault::Refused("a secret on the page kept moving, and could not be covered".into()),
                Err(Fault::Gone) => Fault::Gone,
                Err(fault) => return Err(fault),
            };
            self.memory().shot = None;
        }
        Err(fault)
    }

    /// Asks for a step's picture while its answer is still being judged.
    pub(crate) async fn begin_picture(&self) {
        if self.settings.screenshot_every_step {
            // Whatever is wrong with the page, the picture meets it again when it is wanted.
            drop(Box::pin(self.new_shot()).await);
        }
    }

    async fn new_shot(&self) -> Result<Arc<Shot>, Fault> {
        let window = self.window()?;
        if window.phase() == Phase::Fetching {
            return Err(Fault::Gone);
        }
        let (stamps, before) = tokio::try_join!(self.ask_all(bridge::stamp_now()), self.sight_secrets())?;
        let shot =
            Arc::new(Shot { stamps, before, picture: window.photograph().boxed().shared(), asked: Instant::now() });
        self.memory().shot = Some(Arc::clone(&shot));
        Ok(shot)
    }

    /// The latest one, if nothing has happened in the window since it was asked for.
    async fn shot_that_holds(&self) -> Result<Option<Arc<Shot>>, Fault> {
        let Some(shot) = self.memory().shot.clone().filter(|it| it.asked.elapsed() < LONGEST_USE) else {
            return Ok(None);
        };
        let holds = self.is_quiet() && self.ask_all(bridge::stamp_now()).await? == shot.stamps;
        Ok(holds.then_some(shot))
    }

    /// None if a secret came, went or moved meanwhile.
    async fn covered_picture(&self) -> Result<Option<Picture>, Fault> {
        let shot = match self.shot_that_holds().await? {
            Some(shot) => shot,
            None => self.new_shot().await?,
        };
        let (before, picture) = (&shot.before, shot.picture.clone().await?);
        let after = self.sight_secrets().await?;
        if before.boxes != after.boxes {
            return Ok(None);
        }
        let legible =
            if before.legible == after.legible { after.legible } else { before.legible.clone() + &after.legible };
        if after.boxes.is_empty() {
            return Ok(Some(Picture { legible, ..picture }));
        }
        let unpainted = |why: String| Fault::Refused(format!("its secrets could not be covered: {why}"));
        let painting = tokio::task::spawn_blocking(move || painted(&picture, &after.boxes));
        let base64 =
            painting.await.map_err(|why| unpainted(why.to_string()))?.map_err(|why| unpainted(why.to_string()))?;
        Ok(Some(Picture { base64, legible }))
    }
}

fn painted(picture: &Picture, boxes: &[Outline]) -> ImageResult<String> {
    let mut image = image::load_from_memory_with_format(&picture.png()?, ImageFormat::Png)?.into_rgb8();
    let (width, height) = image.dimensions();
    for area in boxes {
        let scale = f64::from(width) / area.viewport_width;
        let pixels = |start: f64, length: f64, limit: u32| {
            (start * scale).floor() as u32..(((start + length) * scale).ceil() as u32).min(limit)
        };
        for y in pixels(area.y, area.height, height) {
            pixels(area.x, area.width, width).for_each(|x| image.put_pixel(x, y, COVER));
        }
    }
    let mut png = Vec::new();
    image.write_with_encoder(PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Up))?;
    Ok(BASE64_STANDARD.encode(png))
}
