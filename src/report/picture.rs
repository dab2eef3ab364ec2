//! Screenshots, compressed for embedding, and the place of a control on them.

use std::fmt;
use std::path::{Component, Path, PathBuf};

use base64::display::Base64Display;
use base64::prelude::BASE64_STANDARD;
use image::{DynamicImage, ImageReader};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

use crate::journal::Outline;

/// JPEG, because a browser puts it into a PDF as it is. Text stays sharper at full size and this quality than in a
/// smaller picture of the same weight.
const QUALITY: u8 = 35;
/// A wider picture is from a dense screen, and loses nothing legible by being halved.
const WIDEST: u32 = 2400;
/// The part of the page that a close-up shows, in CSS pixels.
const CLOSE_UP: (f64, f64) = (520.0, 140.0);

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum NoPicture {
    #[error("The picture is missing from the reports folder.")]
    Missing,
    #[error("The journal places the picture outside the reports folder, so it is left out.")]
    Outside,
    #[error("The picture's file is damaged.")]
    Damaged,
}

pub struct Picture {
    jpeg: Vec<u8>,
    pub width: u32,
    pub height: u32,
    pub mark: Option<Mark>,
}

/// A box in fractions of a picture. It is drawn over the picture, which stays as it was taken.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

/// The file at `relative`, provided that it is inside `folder` once links are followed.
pub fn locate(folder: &Path, relative: &str) -> Result<PathBuf, NoPicture> {
    // Checked before the disk is asked, since on Windows a path can name another machine.
    if !Path::new(relative).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
        return Err(NoPicture::Outside);
    }
    match folder.join(relative).canonicalize() {
        Ok(file) if !file.starts_with(folder) => Err(NoPicture::Outside),
        Ok(file) if file.is_file() => Ok(file),
        _ => Err(NoPicture::Missing),
    }
}

/// A screenshot as it was taken.
pub struct Screenshot(DynamicImage);

impl Screenshot {
    pub fn open(folder: &Path, relative: &str) -> Result<Self, NoPicture> {
        let reader = ImageReader::open(locate(folder, relative)?).and_then(ImageReader::with_guessed_format);
        reader.map_err(|_| NoPicture::Missing)?.decode().map(Self).map_err(|_| NoPicture::Damaged)
    }

    pub fn whole(self, outline: Option<Outline>) -> Result<Picture, NoPicture> {
        let Self(image) = self;
        let mark = outline.and_then(|outline| Mark::of(outline, image.width(), image.height()));
        match image.width().div_ceil(WIDEST) {
            0 | 1 => Picture::compress(image, mark),
            shrink => Picture::compress(image.thumbnail(image.width() / shrink, image.height()), mark),
        }
    }

    /// The part around a control. None if it was out of view, or is too tall to gain by it.
    pub fn close_up(&self, outline: Outline) -> Option<Picture> {
        let Self(image) = self;
        let control = Mark::of(outline, image.width(), image.height()).filter(|_| outline.height < 2.0 * CLOSE_UP.1)?;
        let (width, height) = (f64::from(image.width()), f64::from(image.height()));
        let density = if outline.viewport_width > 0.0 { width / outline.viewport_width } else { 1.0 };
        let around = |start: f64, end: f64, wanted: f64| {
            let length = wanted.max((end - start) * 1.1).min(1.0);
            (((start + end - length) / 2.0).clamp(0.0, 1.0 - length), length)
        };
        let (left, across) = around(control.left, control.right, CLOSE_UP.0 * density / width);
        let (top, down) = around(control.top, control.bottom, CLOSE_UP.1 * density / height);
        let [x, y, wide, tall] =
            [left * width, top * height, across * width, down * height].map(|at| at.round() as u32);
        let mark = Mark {
            left: (control.left - left) / across,
            top: (control.top - top) / down,
            right: (control.right - left) / across,
            bottom: (control.bottom - top) / down,
        };
        Picture::compress(image.crop_imm(x, y, wide, tall), Some(mark)).ok()
    }
}

impl Picture {
    fn compress(image: DynamicImage, mark: Option<Mark>) -> Result<Self, NoPicture> {
        let (width, height) = (image.width(), image.height());
        let side = |length| u16::try_from(length).map_err(|_| NoPicture::Damaged);
        let mut jpeg = Vec::new();
        let mut encoder = Encoder::new(&mut jpeg, QUALITY);
        encoder.set_sampling_factor(SamplingFactor::F_2_2);
        encoder.set_optimized_huffman_tables(true);
        let encoded = encoder.encode(&image.into_rgb8(), side(width)?, side(height)?, ColorType::Rgb);
        encoded.map_err(|_| NoPicture::Damaged)?;
        Ok(Self { jpeg, width, height, mark })
    }

    pub fn base64(&self) -> impl fmt::Display {
        Base64Display::new(&self.jpeg, &BASE64_STANDARD)
    }
}

impl Mark {
    /// None if the control was out of view.
    pub fn of(outline: Outline, picture_width: u32, picture_height: u32) -> Option<Self> {
        let whole = |viewport: f64, picture: u32| if viewport > 0.0 { viewport } else { f64::from(picture) };
        let across = |x: f64| (x / whole(outline.viewport_width, picture_width)).clamp(0.0, 1.0);
        let down = |y: f64| (y / whole(outline.viewport_height, picture_height)).clamp(0.0, 1.0);
        let (left, right) = (across(outline.x), across(outline.x + outline.width));
        let (top, bottom) = (down(outline.y), down(outline.y + outline.height));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }
}

/// As the value of the CSS property `inset`.
impl fmt::Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [top, right, bottom, left] =
            [self.top, 1.0 - self.right, 1.0 - self.bottom, self.left].map(|at| at * 100.0);
        write!(formatter, "{top:.2}% {right:.2}% {bottom:.2}% {left:.2}%")
    }
}
