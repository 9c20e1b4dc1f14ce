//! A static file server for looking at the site on this machine.

use std::fs::File;
use std::path::{Component, Path, PathBuf};
use std::thread;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, ResponseBox};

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
            let response = self.answer(request.url());
            // A browser that stops listening is no fault of the server's.
            thread::spawn(move || drop(request.respond(response)));
        }
    }

    fn answer(&self, url: &str) -> ResponseBox {
        let not_found = || Response::from_string("Not found").with_status_code(404).boxed();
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
        let Ok(file) = File::open(&path) else { return not_found() };
        let response =
            Response::from_file(file).with_header(header("Content-Type", media_type(&path)));
        response.with_header(header("Cache-Control", "no-cache")).boxed()
    }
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
        _ => "text/plain; charset=utf-8",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;

    #[test]
    fn it_serves_the_site_and_nothing_beside_it() {
        let scratch = files::scratch();
        files::write(&scratch.join("site/play/index.html"), "hello").unwrap();
        files::write(&scratch.join("private.txt"), "no").unwrap();
        let server = Server::bind(scratch.join("site"), "/base/", Some(0)).unwrap();
        let status = |url: &str| server.answer(url).status_code().0;

        assert!(server.address().starts_with("http://127.0.0.1:"));
        assert_eq!(status("/base/play/?from=elsewhere"), 200);
        assert_eq!(status("/base/play"), 301);
        assert_eq!(status("/play/"), 404);
        assert_eq!(status("/base/../private.txt"), 404);
        assert_eq!(status(&format!("/base/{}/private.txt", scratch.display())), 404);
    }
}
