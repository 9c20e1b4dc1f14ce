//! Makes a picture the size that a page needs. Encoding it again also drops a camera's metadata,
//! such as where a photograph was taken.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageReader};
use serde::Serialize;

use super::assets::Assets;
use super::cache::Cache;
use crate::files;

const CARD: (u32, u32) = (720, 450);
const LARGE_CARD: (u32, u32) = (1280, 800);
/// What the social networks ask for. Not all of them read WebP.
const SOCIAL: (u32, u32) = (1200, 630);
const SMALL_SIDE: u32 = 960;
const LONGEST_SIDE: u32 = 2000;

#[derive(Serialize)]
pub struct Picture {
    /// From the site's root.
    address: String,
    width: u32,
    height: u32,
}

/// Publishes the picture at `path` cropped as a `card`, a `large` one or a `social` one, or uncropped
/// as `small` or `whole`.
pub fn publish(assets: &Assets, cache: &Cache, path: &Path, size: &str) -> Result<Picture> {
    // A demo must be built before its stills can be taken, so a blank stands in until then.
    let original = if path.exists() {
        files::bytes(path)?
    } else {
        encode(&DynamicImage::new_rgb8(1280, 800), 0.0)?
    };
    // The demos' stills are ready as they are, and an animation would lose its motion.
    let ready = files::has_extension(path, &["gif"]) || is_plain_webp(&original);
    let (bytes, name) = if size == "whole" && ready {
        (original, path.to_owned())
    } else {
        let inputs = [include_bytes!("pictures.rs").as_slice(), &original];
        let bytes = cache
            .bytes(&format!("{size} {}", path.display()), &inputs, || convert(&original, size));
        let bytes =
            bytes.with_context(|| format!("{} is damaged; export it again", files::shown(path)))?;
        (bytes, path.with_extension(if size == "social" { "jpg" } else { "webp" }))
    };
    let (width, height) = reader(&bytes)?.into_dimensions()?;
    Ok(Picture { address: assets.bytes(&name, &bytes)?, width, height })
}

fn is_plain_webp(bytes: &[u8]) -> bool {
    let decoder = image::codecs::webp::WebPDecoder::new(Cursor::new(bytes));
    decoder.is_ok_and(|mut decoder| matches!(decoder.exif_metadata(), Ok(None)))
}

fn reader(bytes: &[u8]) -> Result<ImageReader<Cursor<&[u8]>>> {
    Ok(ImageReader::new(Cursor::new(bytes)).with_guessed_format()?)
}

fn convert(original: &[u8], size: &str) -> Result<Vec<u8>> {
    let mut decoder = reader(original)?.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    let filled = |(width, height)| image.resize_to_fill(width, height, FilterType::CatmullRom);
    let within = |side: u32| {
        let side = side.min(image.width().max(image.height()));
        image.resize(side, side, FilterType::CatmullRom)
    };
    let (image, quality) = match size {
        "card" => (filled(CARD), 55.0),
        "large" => (filled(LARGE_CARD), 80.0),
        "small" => (within(SMALL_SIDE), 78.0),
        "whole" => (within(LONGEST_SIDE), 88.0),
        "social" => {
            let mut jpeg = Vec::new();
            JpegEncoder::new_with_quality(&mut jpeg, 82).encode_image(&filled(SOCIAL).to_rgb8())?;
            return Ok(jpeg);
        }
        _ => bail!("no picture is sized `{size}`"),
    };
    encode(&image, quality)
}

fn encode(image: &DynamicImage, quality: f32) -> Result<Vec<u8>> {
    let pixels = image.to_rgba8();
    let encoded = webp::Encoder::from_rgba(&pixels, image.width(), image.height())
        .encode_simple(false, quality);
    Ok(encoded.map_err(|error| anyhow!("{error:?}"))?.to_vec())
}

#[cfg(test)]
mod tests {
    use image::{ImageEncoder, RgbImage};

    use super::*;

    #[test]
    fn a_photograph_is_turned_upright_and_loses_its_metadata() {
        // One tag, which says to turn it a quarter, and then something private.
        let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0private";
        let mut jpeg = Vec::new();
        let mut encoder = JpegEncoder::new(&mut jpeg);
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        encoder.encode_image(&RgbImage::new(40, 20)).unwrap();
        let scratch = files::scratch();
        files::write(&scratch.join("Me.JPG"), &jpeg).unwrap();

        let (assets, cache) = (Assets { site: scratch.join("site") }, Cache(scratch.join("cache")));
        let picture = publish(&assets, &cache, &scratch.join("Me.JPG"), "whole").unwrap();
        let is_private = |bytes: &[u8]| bytes.windows(7).any(|word| word == b"private");
        assert!(
            is_private(&jpeg)
                && !is_private(&files::bytes(&assets.site.join(picture.address)).unwrap())
        );
        assert_eq!((picture.width, picture.height), (20, 40));
    }
}
