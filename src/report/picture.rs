//! Screenshots, compressed for embedding, and the place of a control on them.

use std::fmt;
use std::path::{Component, Path, PathBuf};

use base64::display::Base64Display;
use base64::prelude::BASE64_STANDARD;
use image::{DynamicImage, ImageReader, Rgb, RgbImage, imageops};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

use crate::journal::{Outline, StepRecord};

/// JPEG, because a browser puts it into a PDF as it is. Text stays sharper at full size and this quality than in a
/// smaller picture of the same weight.
const QUALITY: u8 = 35;
/// A wider picture is from a dense screen, and loses nothing legible by being halved.
const WIDEST: u32 = 2400;
/// The part of the page that a close-up shows, in CSS pixels.
const CLOSE_UP: (f64, f64) = (520.0, 140.0);
/// A close-up of a table's row that would be wider than this has its middle left out, so that it can still be read.
const WIDEST_ROW: f64 = 720.0;
const WIDEST_ROW_NAME: f64 = 320.0;
/// What is kept on each side of the parts of a row, and the band that stands for what is left out.
const ROW_MARGIN: f64 = 24.0;
const BAND: f64 = 14.0;

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum NoPicture {
    #[error("No picture was taken of this screen.")]
    NotTaken,
    #[error("The picture is missing from the reports folder.")]
    Missing,
    #[error("The journal places the picture outside the reports folder, so it is left out.")]
    Outside,
    #[error("The picture's file is damaged.")]
    Damaged,
}

pub(crate) struct Picture {
    jpeg: Vec<u8>,
    pub width: u32,
    pub height: u32,
    pub mark: Option<Mark>,
    /// The words of the browser's box that opened after it was taken.
    pub browser_box: Option<String>,
    /// It is two parts of one row, side by side.
    pub is_spliced: bool,
}

/// A box in fractions of a picture. It is drawn over the picture, which stays as it was taken.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

/// The file at `relative`, provided that it is inside `folder` once links are followed.
pub(crate) fn locate(folder: &Path, relative: &str) -> Result<PathBuf, NoPicture> {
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
pub(crate) struct Screenshot(DynamicImage);

impl Screenshot {
    pub(crate) fn open(folder: &Path, relative: &str) -> Result<Self, NoPicture> {
        let reader = ImageReader::open(locate(folder, relative)?).and_then(ImageReader::with_guessed_format);
        reader.map_err(|_| NoPicture::Missing)?.decode().map(Self).map_err(|_| NoPicture::Damaged)
    }

    /// As the picture that `step` took.
    pub(crate) fn after(self, step: &StepRecord) -> Result<Picture, NoPicture> {
        let picture = self.whole(step.outline.filter(|outline| !outline.before))?;
        Ok(Picture { browser_box: step.browser_box.clone(), ..picture })
    }

    pub(crate) fn whole(self, outline: Option<Outline>) -> Result<Picture, NoPicture> {
        let Self(image) = self;
        let mark = outline.and_then(|outline| Mark::of(outline, image.width(), image.height()));
        match image.width().div_ceil(WIDEST) {
            0 | 1 => Picture::compress(image, mark),
            shrink => Picture::compress(image.thumbnail(image.width() / shrink, image.height()), mark),
        }
    }

    /// The part around a control, with the name of its row. None if it was out of view, or is too tall to gain by it.
    pub(crate) fn close_up(&self, outline: Outline) -> Option<Picture> {
        let Self(image) = self;
        let control = Mark::of(outline, image.width(), image.height()).filter(|_| outline.height < 2.0 * CLOSE_UP.1)?;
        let (width, height) = (f64::from(image.width()), f64::from(image.height()));
        let density = if outline.viewport_width > 0.0 { width / outline.viewport_width } else { 1.0 };
        let across = Span(control.left * width, control.right * width);
        let down = Span(control.top * height, control.bottom * height);
        let name = outline.row_name.map(|name| {
            let left = (outline.x + name.offset) * density;
            Span(left.max(0.0), (left + name.width.min(WIDEST_ROW_NAME) * density).min(width))
        });
        let (own, name) = parts_to_show(across, name.filter(|name| name.length() > 0.0), density, width);
        let rows = down.widened((CLOSE_UP.1 * density).max(down.length() * 1.1), height);

        let band = name.map_or(0.0, |_| (BAND * density).round());
        let whole = own.length() + band + name.map_or(0.0, Span::length);
        let is_name_first = name.is_some_and(|name| name.0 < own.0);
        let (own_at, name_at) = if is_name_first { (whole - own.length(), 0.0) } else { (0.0, own.length() + band) };
        let hatching = |x: u32, y: u32| Rgb(if (x + y) % 10 < 3 { [120, 130, 140] } else { [255; 3] });
        let mut canvas = RgbImage::from_fn(whole as u32, rows.length() as u32, hatching);
        for (part, at) in [(own, own_at)].into_iter().chain(name.map(|name| (name, name_at))) {
            let cut = image.crop_imm(part.0 as u32, rows.0 as u32, part.length() as u32, rows.length() as u32);
            imageops::replace(&mut canvas, &cut.into_rgb8(), at as i64, 0);
        }
        let mark = Mark {
            left: (across.0 - own.0 + own_at) / whole,
            top: (down.0 - rows.0) / rows.length(),
            right: (across.1 - own.0 + own_at) / whole,
            bottom: (down.1 - rows.0) / rows.length(),
        };
        Some(Picture { is_spliced: name.is_some(), ..Picture::compress(canvas.into(), Some(mark)).ok()? })
    }
}

/// From one place to another along a side of a picture, in its pixels.
#[derive(Clone, Copy)]
struct Span(f64, f64);

impl Span {
    fn length(self) -> f64 {
        self.1 - self.0
    }

    /// Whole pixels, about the same middle, and inside a side that is `limit` long.
    fn widened(self, length: f64, limit: f64) -> Self {
        let length = length.ceil().min(limit);
        let start = ((self.0 + self.1 - length) / 2.0).round().clamp(0.0, limit - length);
        Self(start, start + length)
    }
}

/// The stretch that shows the control, and another for its row's name if that is too far away to share it.
fn parts_to_show(control: Span, name: Option<Span>, density: f64, width: f64) -> (Span, Option<Span>) {
    let both = name.map_or(control, |name| Span(name.0.min(control.0), name.1.max(control.1)));
    let margins = 2.0 * ROW_MARGIN * density;
    let apart = name.map(|name| {
        (control.widened(control.length() + margins, width), name.widened(name.length() + 2.0 * margins, width))
    });
    match apart.filter(|(own, name)| both.length() > WIDEST_ROW * density && (name.1 < own.0 || own.1 < name.0)) {
        Some((own, name)) => (own, Some(name)),
        None => (both.widened((CLOSE_UP.0 * density).max(both.length() + margins), width), None),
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
        Ok(Self { jpeg, width, height, mark, browser_box: None, is_spliced: false })
    }

    pub(crate) fn base64(&self) -> impl fmt::Display {
        Base64Display::new(&self.jpeg, &BASE64_STANDARD)
    }
}

impl Mark {
    /// None if the control was out of view.
    pub(crate) fn of(outline: Outline, picture_width: u32, picture_height: u32) -> Option<Self> {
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
