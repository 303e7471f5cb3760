//! `cargo xtask start`: opens a built site in a browser, and fails unless each of its wasm modules starts.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    net::TcpListener,
    path::Path,
    process::{self, Child, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;

use crate::{
    browser::CHROMIUM,
    budget::{BROTLI, GZIP},
    project::{Project, Run},
    site::{Folder, Module},
};

/// Generous, since a busy machine draws 3D in software.
const PATIENCE: Duration = Duration::from_secs(300);

const BROWSER_FLAGS: &str = "--headless=new --no-first-run --no-proxy-server --disable-background-networking \
    --use-mock-keychain --password-store=basic --use-angle=swiftshader --enable-unsafe-swiftshader";

/// `ggboard` serves the site. A machine with no browser that runs can still build one, so that is only a warning.
pub(crate) fn check(project: &Project, ggboard: &Path, site: &Path) -> Result<()> {
    let Some(browser) = CHROMIUM.find() else {
        warn_untried("there is no Chromium, Chrome or Edge");
        return Ok(());
    };
    let scratch = env::temp_dir().join(format!("ggboard-start-{}", process::id()));
    let verdict = open(project, ggboard, &browser, site, &scratch);
    // The browser's other processes outlive it by a moment, and still write to its profile.
    thread::sleep(Duration::from_secs(1));
    fs::remove_dir_all(scratch).ok();
    match verdict?.as_deref() {
        Some("started") => eprintln!("every module of {} starts in {}", site.display(), browser.display()),
        Some(fault) => bail!("{} does not start: {fault}", site.display()),
        None => warn_untried(&format!("{} ended before it had opened them", browser.display())),
    }
    Ok(())
}

fn warn_untried(reason: &str) {
    eprintln!("warning: the pages were NOT started, since {reason}. GGBOARD_CHROME can name a browser");
}

/// What the probe says, unless the browser ends first.
fn open(
    project: &Project,
    ggboard: &Path,
    browser: &Path,
    site: &Path,
    scratch: &Path,
) -> Result<Option<String>> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let pages = scratch.join("site");
    with_probe(&Folder::read(site)?, &format!("http://{}/verdict?", listener.local_addr()?))?
        .write(&pages)?;
    let verdicts = listen(listener);

    let mut serve = project.command(ggboard, "serve --bind 127.0.0.1:0 --stun off --log error --pages");
    let mut server =
        Running(serve.arg(pages).stdout(Stdio::piped()).spawn().context("could not start ggboard")?);
    let mut line = String::new();
    BufReader::new(server.0.stdout.take().context("no pipe from ggboard")?).read_line(&mut line)?;
    let address = line.split_whitespace().last().context("`ggboard serve` does not start")?;

    let mut command = project.command(browser, BROWSER_FLAGS);
    if cfg!(unix) && project.command("id", "-u").read()?.trim() == "0" {
        command.arg("--no-sandbox");
    }
    command
        .arg("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
        .arg(format!("--user-data-dir={}", scratch.join("profile").display()))
        .arg(format!("{address}?view=2d"))
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let mut browser =
        Running(command.spawn().with_context(|| format!("could not start {}", browser.display()))?);
    let deadline = Instant::now() + PATIENCE;
    while browser.0.try_wait()?.is_none() {
        if let Ok(verdict) = verdicts.recv_timeout(Duration::from_millis(200)) {
            return Ok(Some(verdict));
        }
        ensure!(Instant::now() < deadline, "{} has not started in {PATIENCE:?}", site.display());
    }
    Ok(None)
}

/// The site with `probe.js` in both pages, and without the compressed copies, which would be sent in their place.
fn with_probe(site: &Folder, report_to: &str) -> Result<Folder> {
    let mut plan = json!({ "reportTo": report_to, "scripts": {} });
    for name in Module::all().iter().map(|module| module.name()) {
        let (folder, file) = (format!("static/{name}-"), format!("/{name}.js"));
        let script = site.files().find(|(path, _)| path.starts_with(&folder) && path.ends_with(&file));
        plan["scripts"][name] =
            format!("/{}", script.with_context(|| format!("the site has no {name}.js"))?.0).into();
    }
    let mut copy = Folder::default();
    for (name, bytes) in site.files().filter(|(name, _)| !name.ends_with(BROTLI) && !name.ends_with(GZIP)) {
        let probed = name.ends_with(".html").then(|| {
            String::from_utf8_lossy(bytes)
                .replace("<head>", r#"<head><script type="module" src="/probe.js"></script>"#)
        });
        copy.insert(name, probed.map_or_else(|| bytes.to_vec(), String::into_bytes));
    }
    copy.insert("probe.js", include_bytes!("probe.js").into());
    copy.insert("probe.json", plan.to_string().into());
    Ok(copy)
}

/// The probe's verdict is the query of an address that it goes to, with `+` for a space.
fn listen(listener: TcpListener) -> Receiver<String> {
    let (sender, verdicts) = mpsc::channel();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let sender = sender.clone();
            // Browsers also open connections that they never use.
            thread::spawn(move || {
                let request = BufReader::new(stream).lines().next()?.ok()?;
                let verdict = request.split(' ').nth(1)?.strip_prefix("/verdict?")?;
                sender.send(verdict.replace('+', " ")).ok()
            });
        }
    });
    verdicts
}

/// A process that ends with this value.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}
