//! Serves `dist/` as a plain static host would.

use anyhow::{Result, anyhow};
use std::fs;
use std::path::{Component, Path};
use tiny_http::{Header, Response, ResponseBox, Server};

const USUAL_PORT: u16 = 8080;

pub fn run(port: Option<u16>) -> Result<()> {
    crate::dist::build(Path::new("dist"), crate::site::Profile::Release, None)?;
    let listen = |port| Server::http(("127.0.0.1", port));
    let server = match port {
        Some(port) => listen(port),
        None => listen(USUAL_PORT).or_else(|_| listen(0)),
    };
    let server = server.map_err(|error| anyhow!("cannot listen: {error}"))?;
    println!("Tre×Tre is at http://{}/ (Ctrl+C stops it)", server.server_addr());
    for request in server.incoming_requests() {
        let response = answer(request.url());
        // A browser that hangs up is no reason to stop.
        _ = request.respond(response);
    }
    Ok(())
}

fn answer(url: &str) -> ResponseBox {
    let (path, query) = url.split_at(url.find('?').unwrap_or(url.len()));
    let relative = Path::new(path.trim_start_matches('/'));
    let mut file = Path::new("dist").join(relative);
    if !relative.components().all(|part| matches!(part, Component::Normal(_))) {
        return not_found();
    }
    if file.is_dir() && !path.ends_with('/') {
        return with_header(
            Response::empty(301).boxed(),
            "Location",
            &format!("/{}/{query}", relative.display()),
        );
    }
    if file.is_dir() {
        file.push("index.html");
    }
    contents(&file).unwrap_or_else(not_found)
}

fn not_found() -> ResponseBox {
    contents(Path::new("dist/404.html"))
        .unwrap_or_else(|| Response::empty(404).boxed())
        .with_status_code(404)
}

fn contents(file: &Path) -> Option<ResponseBox> {
    let kind = match file.extension()?.to_str()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "wasm" => "application/wasm",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "webmanifest" => "application/manifest+json",
        _ => "text/plain; charset=utf-8",
    };
    Some(with_header(Response::from_data(fs::read(file).ok()?).boxed(), "Content-Type", kind))
}

fn with_header(response: ResponseBox, name: &str, value: &str) -> ResponseBox {
    Header::from_bytes(name, value).into_iter().fold(response, Response::with_header)
}
