//! Adds `.gz` and `.br` copies beside the files that gain from them.

use std::{fs, io::Write, path::Path};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

use super::{Folder, Quality, folder::short_hash};

/// Pictures are compressed already.
const COMPRESSIBLE: [&str; 9] = [".html", ".css", ".js", ".json", ".pack", ".wasm", ".obj", ".mtl", ".svg"];

/// Browsers accept brotli only over HTTPS, so a living room on plain HTTP needs gzip as well.
#[derive(Clone, Copy, Debug)]
enum Method {
    QuickGzip,
    Gzip,
    Brotli,
}

pub(super) fn add_copies(site: &mut Folder, quality: Quality, cache: &Path) -> Result<()> {
    let methods: &[_] = match quality {
        Quality::Quick => &[(Method::QuickGzip, "gz")],
        Quality::Small => &[(Method::Gzip, "gz"), (Method::Brotli, "br")],
    };
    let mut copies = Folder::default();
    for (name, bytes) in site.files().filter(|(name, _)| COMPRESSIBLE.iter().any(|end| name.ends_with(end))) {
        for &(method, ending) in methods {
            copies.insert(&format!("{name}.{ending}"), remembered(method, name, bytes, cache)?);
        }
    }
    site.merge(copies);
    Ok(())
}

/// Brotli takes a minute over the 3D module, so the last result for each file name is kept.
fn remembered(method: Method, name: &str, bytes: &[u8], cache: &Path) -> Result<Vec<u8>> {
    let source = short_hash([bytes]);
    let file = cache.join(format!("{}.{method:?}", name.rsplit('/').next().unwrap_or(name)));
    if let Some(packed) = fs::read(&file).unwrap_or_default().strip_prefix(source.as_bytes()) {
        return Ok(packed.to_vec());
    }
    let packed = pack(method, bytes)?;
    let draft = cache.join(std::process::id().to_string());
    fs::create_dir_all(cache)?;
    fs::write(&draft, [source.as_bytes(), &packed].concat())?;
    fs::rename(draft, file)?;
    Ok(packed)
}

fn pack(method: Method, mut bytes: &[u8]) -> Result<Vec<u8>> {
    let level = match method {
        Method::QuickGzip => Compression::fast(),
        Method::Gzip => Compression::best(),
        Method::Brotli => {
            let best = brotli::enc::BrotliEncoderParams { quality: 11, lgwin: 24, ..Default::default() };
            let mut packed = Vec::new();
            brotli::BrotliCompress(&mut bytes, &mut packed, &best)?;
            return Ok(packed);
        }
    };
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
