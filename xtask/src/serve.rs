//! Serves `dist/` on loopback.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use tiny_http::{Header, Response, Server};

pub fn run(first_port: u16) -> Result<()> {
    let server = (first_port..=first_port.saturating_add(20))
        .find_map(|port| Server::http(("127.0.0.1", port)).ok())
        .context("no free port: choose another with --port")?;
    println!("gridwalk is at http://{}/ (Ctrl+C stops)", server.server_addr());
    for request in server.incoming_requests() {
        let response = match open(request.url()) {
            Some((file, kind)) => {
                let headers = [("Content-Type", kind), ("Cache-Control", "no-cache")];
                let headers =
                    headers.iter().flat_map(|&(name, value)| Header::from_bytes(name, value));
                headers.fold(Response::from_file(file), Response::with_header).boxed()
            }
            None => Response::from_string("Not found").with_status_code(404).boxed(),
        };
        // A browser that hangs up early is no reason to stop serving.
        let _ = request.respond(response);
    }
    Ok(())
}

/// The site has two folders inside it, so a name with any other separator in it is never ours.
fn open(url: &str) -> Option<(File, &'static str)> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let name = if name.is_empty() { "index.html" } else { name };
    let file = name.strip_prefix("toolchains/").or(name.strip_prefix("examples/")).unwrap_or(name);
    let kind = match file.rsplit_once('.').filter(|_| !file.contains(['/', '\\', ':']))?.1 {
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    };
    Some((File::open(Path::new("dist").join(name)).ok()?, kind))
}
