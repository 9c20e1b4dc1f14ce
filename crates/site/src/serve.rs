//! A static file server for looking at the site on this machine.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Component, Path, PathBuf};
use std::thread;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, ResponseBox};

use crate::files;

const USUAL_PORT: u16 = 8080;

pub struct Server {
    listener: tiny_http::Server,
    folder: PathBuf,
    /// The path that the site stands under, with a slash at each end.
    base: &'static str,
}

impl Server {
    /// Listens on loopback only.
    pub fn bind(folder: PathBuf, base: &'static str, port: Option<u16>) -> Result<Self> {
        let listen = |port: u16| tiny_http::Server::http(("127.0.0.1", port));
        let listener = match port {
            Some(port) => {
                listen(port).map_err(|error| anyhow!("cannot use port {port}: {error}"))?
            }
            None => listen(USUAL_PORT).or_else(|_| listen(0)).map_err(|error| anyhow!(error))?,
        };
        Ok(Self { listener, folder, base })
    }

    /// Serves `folder` until the program ends, and returns its address. It stands under a sub-path
    /// so that whatever uses it also shows that the site works from one.
    pub fn in_background(folder: PathBuf) -> Result<String> {
        let server = Self::bind(folder, "/some/sub-path/", Some(0))?;
        let address = server.address();
        thread::spawn(move || server.run());
        Ok(address)
    }

    pub fn address(&self) -> String {
        format!("http://{}{}", self.listener.server_addr(), self.base)
    }

    pub fn run(&self) {
        for request in self.listener.incoming_requests() {
            let response = self.answer(request.url(), |name| {
                let header = request.headers().iter().find(|header| header.field.equiv(name));
                header.map_or("", |header| header.value.as_str())
            });
            // A browser that stops listening is no fault of the server's.
            thread::spawn(move || drop(request.respond(response)));
        }
    }

    /// `asked` gives the value of one of the request's headers.
    fn answer<'a>(&self, url: &str, asked: impl Fn(&'static str) -> &'a str) -> ResponseBox {
        let not_found = || {
            let page = fs::read(self.folder.join("404.html")).unwrap_or_default();
            let kind = header("Content-Type", media_type(Path::new("404.html")));
            Response::from_data(page).with_status_code(404).with_header(kind).boxed()
        };
        let url = url.split('?').next().unwrap_or(url);
        let inside =
            |path: &&Path| path.components().all(|part| matches!(part, Component::Normal(_)));
        let Some(path) = url.strip_prefix(self.base).map(Path::new).filter(inside) else {
            return not_found();
        };
        let mut path = self.folder.join(path);
        if path.is_dir() && !url.ends_with('/') {
            return Response::empty(301)
                .with_header(header("Location", &format!("{url}/")))
                .boxed();
        } else if path.is_dir() {
            path.push("index.html");
        }
        let Ok(bytes) = fs::read(&path) else { return not_found() };
        let kind = media_type(&path);
        // Safari plays a video only from a server that can send part of it.
        let response = if let Some(part) = part_of(asked("Range"), bytes.len()) {
            let range = format!("bytes {}-{}/{}", part.start(), part.end(), bytes.len());
            Response::from_data(&bytes[part])
                .with_status_code(206)
                .with_header(header("Content-Range", &range))
        } else if kind.starts_with("text/") && asked("Accept-Encoding").contains("gzip") {
            Response::from_data(files::gzipped(&bytes))
                .with_header(header("Content-Encoding", "gzip"))
        } else {
            Response::from_data(bytes)
        };
        response
            .with_header(header("Content-Type", kind))
            .with_header(header("Cache-Control", "no-cache"))
            .boxed()
    }
}

/// The bytes that a `Range` header asks for, if it is a simple one that a file of `size` can meet.
fn part_of(range: &str, size: usize) -> Option<RangeInclusive<usize>> {
    let (first, last) = range.strip_prefix("bytes=")?.split_once('-')?;
    let last = last.parse().unwrap_or(usize::MAX).min(size.checked_sub(1)?);
    Some(first.parse().ok()?..=last).filter(|part| !part.is_empty())
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("headers and request lines are ASCII")
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("webp") => "image/webp",
        Some("woff2") => "font/woff2",
        Some("jpg" | "jpeg") => "image/jpeg",
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        Some("mp4") => "video/mp4",
        Some("webm") => "video/webm",
        Some("pdf") => "application/pdf",
        Some("xml") => "application/xml",
        Some("txt") => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_serves_the_site_and_nothing_beside_it() {
        let scratch = files::scratch();
        files::write(&scratch.join("site/play/index.html"), "hello").unwrap();
        files::write(&scratch.join("private.txt"), "no").unwrap();
        let server = Server::bind(scratch.join("site"), "/base/", Some(0)).unwrap();
        let status = |url: &str| server.answer(url, |_| "").status_code().0;

        assert!(server.address().starts_with("http://127.0.0.1:"));
        assert_eq!(status("/base/play/?from=elsewhere"), 200);
        assert_eq!(status("/base/play"), 301);
        assert_eq!(status("/play/"), 404);
        assert_eq!(status("/base/../private.txt"), 404);
        assert_eq!(status(&format!("/base/{}/private.txt", scratch.display())), 404);
    }

    #[test]
    fn it_sends_only_a_part_that_the_file_has() {
        let parts = ["bytes=0-1", "bytes=4-", "bytes=8-99", "bytes=10-", "bytes=-3", ""]
            .map(|range| part_of(range, 10));
        assert_eq!(parts, [Some(0..=1), Some(4..=9), Some(8..=9), None, None, None]);
    }
}
