//! How a demo tells the site's build about itself, without being run.
//!
//! [`export!`](crate::export) writes lines of text into a custom section of the wasm file:
//! `kind game` or `kind lab`, `drawn solid` if it is in 3D, `scene NAME` for each scene and
//! `excerpt FILE#ITEM` for each excerpt.

use playback::Game;

use crate::Demo;

/// Writes the manifest of `D` into as much of `out` as it fills, and returns its whole length.
pub const fn write<D: Demo>(out: &mut [u8]) -> usize {
    let (mut length, mut index) = (line(out, 0, "kind ", if D::LAB { "lab" } else { "game" }), 0);
    if D::SOLID {
        length = line(out, length, "drawn ", "solid");
    }
    while index < D::Game::SCENES.len() {
        length = line(out, length, "scene ", D::Game::SCENES[index].name);
        index += 1;
    }
    index = 0;
    while index < D::EXCERPTS.len() {
        length = line(out, length, "excerpt ", D::EXCERPTS[index].0);
        index += 1;
    }
    length
}

const fn line(out: &mut [u8], at: usize, kind: &str, name: &str) -> usize {
    let at = put(out, at, kind);
    let at = put(out, at, name);
    put(out, at, "\n")
}

const fn put(out: &mut [u8], at: usize, text: &str) -> usize {
    if at + text.len() <= out.len() {
        out.split_at_mut(at).1.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
    }
    at + text.len()
}

/// Makes a crate the wasm module of the given [`Demo`].
#[cfg(feature = "web")]
#[macro_export]
macro_rules! export {
    ($demo:ty) => {
        const _: () = {
            use $crate::web::{js_sys::Function, wasm_bindgen};

            #[unsafe(link_section = "manifest")]
            static MANIFEST: [u8; $crate::manifest::write::<$demo>(&mut [])] = {
                let mut bytes = [0; _];
                $crate::manifest::write::<$demo>(&mut bytes);
                bytes
            };

            #[wasm_bindgen::prelude::wasm_bindgen(wasm_bindgen = wasm_bindgen)]
            pub fn launch(cover: Function, record: Function) -> wasm_bindgen::JsValue {
                $crate::web::launch::<$demo>(cover, record)
            }
        };
    };
}

/// Makes a crate the wasm module of the given [`Demo`], when the `web` feature is on.
#[cfg(not(feature = "web"))]
#[macro_export]
macro_rules! export {
    ($demo:ty) => {};
}
