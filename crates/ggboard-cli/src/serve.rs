//! `ggboard serve`: the pages, signaling and STUN.

use std::{
    io::{self, ErrorKind, IsTerminal, Write},
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result, anyhow, ensure};
use ggboard_signaling::{Config, Limits, Pages, Server, Stun, Turn};
use tracing::level_filters::LevelFilter;

use crate::stop::StopSignals;

/// Filled by the build script.
const BUILT_IN_PAGES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/pages.rs"));

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The address and TCP port to listen on; port 0 takes a free one.
    #[arg(long, env = "GGBOARD_BIND", default_value = "0.0.0.0:8080", value_name = "ADDRESS")]
    bind: SocketAddr,
    /// Open the game in this computer's browser.
    #[arg(long, env = "GGBOARD_OPEN")]
    open: bool,
    /// The address that invite links begin with, such as https://games.example/.
    #[arg(long, env = "GGBOARD_PUBLIC_URL", value_name = "URL", value_parser = site_root)]
    public_url: Option<String>,
    /// Serve this folder instead of the pages inside the program.
    #[arg(long, env = "GGBOARD_PAGES", value_name = "FOLDER")]
    pages: Option<PathBuf>,
    /// The UDP port for STUN, or `off` [default: the same number as the TCP port].
    #[arg(long, env = "GGBOARD_STUN", value_name = "PORT", value_parser = stun)]
    stun: Option<Stun>,
    /// A TURN server to offer, such as turn:games.example:3478. May be repeated.
    #[arg(long, env = "GGBOARD_TURN_URL", value_name = "URL", value_delimiter = ',')]
    #[arg(requires = "turn_secret", value_parser = turn_url)]
    turn_url: Vec<String>,
    /// coturn's static-auth-secret. The variable keeps it out of the process list.
    #[arg(
        long,
        env = "GGBOARD_TURN_SECRET",
        hide_env_values = true,
        value_name = "SECRET",
        requires = "turn_url"
    )]
    turn_secret: Option<String>,
    /// A proxy whose X-Forwarded-For header is believed. May be repeated.
    #[arg(long, env = "GGBOARD_TRUSTED_PROXY", value_name = "IP", value_delimiter = ',')]
    #[arg(default_value = "127.0.0.1,::1")]
    trusted_proxy: Vec<IpAddr>,
    /// How much to log on stderr: off, error, warn, info or debug.
    #[arg(long, env = "GGBOARD_LOG", default_value = "info", value_name = "LEVEL")]
    log: LevelFilter,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
struct LimitArgs {
    /// Open sockets in all.
    #[arg(long, env = "GGBOARD_MAX_SOCKETS", value_name = "N", default_value_t = Limits::default().sockets)]
    max_sockets: u32,
    /// Open sockets from one address.
    #[arg(long, env = "GGBOARD_MAX_SOCKETS_PER_ADDRESS", value_name = "N")]
    #[arg(default_value_t = Limits::default().sockets_per_address)]
    max_sockets_per_address: u32,
    /// Rooms in all.
    #[arg(long, env = "GGBOARD_MAX_ROOMS", value_name = "N", default_value_t = Limits::default().rooms)]
    max_rooms: u32,
    /// Rooms opened from one address.
    #[arg(long, env = "GGBOARD_MAX_ROOMS_PER_ADDRESS", value_name = "N")]
    #[arg(default_value_t = Limits::default().rooms_per_address)]
    max_rooms_per_address: u32,
    /// Wrong room codes a minute from one address.
    #[arg(long, env = "GGBOARD_MAX_GUESSES_PER_MINUTE", value_name = "N")]
    #[arg(default_value_t = Limits::default().guesses_per_minute)]
    max_guesses_per_minute: u32,
    /// Relayed bytes a second from one address.
    #[arg(long, env = "GGBOARD_MAX_RELAY_BYTES_PER_SECOND", value_name = "N")]
    #[arg(default_value_t = Limits::default().relay_bytes_per_second)]
    max_relay_bytes_per_second: u32,
    /// Bytes in one message.
    #[arg(long, env = "GGBOARD_MAX_MESSAGE_BYTES", value_name = "N")]
    #[arg(default_value_t = Limits::default().frame_bytes)]
    max_message_bytes: u32,
}

impl From<LimitArgs> for Limits {
    fn from(args: LimitArgs) -> Self {
        let mut limits = Self::default();
        limits.sockets = args.max_sockets;
        limits.sockets_per_address = args.max_sockets_per_address;
        limits.rooms = args.max_rooms;
        limits.rooms_per_address = args.max_rooms_per_address;
        limits.guesses_per_minute = args.max_guesses_per_minute;
        limits.relay_bytes_per_second = args.max_relay_bytes_per_second;
        limits.frame_bytes = args.max_message_bytes;
        limits
    }
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let log = tracing_subscriber::fmt().with_max_level(args.log).with_target(false);
    log.with_writer(io::stderr).log_internal_errors(false).init();
    let config = Config {
        bind: args.bind,
        pages: pages(args.pages)?,
        public_url: args.public_url,
        stun: args.stun.unwrap_or(Stun::SamePort),
        turn: args.turn_secret.map(|secret| Turn { urls: args.turn_url, secret }),
        trusted_proxies: args.trusted_proxy,
        limits: args.limits.into(),
    };
    // All sockets meet in one registry, so more threads would only queue for it. More processes scale.
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut stop = StopSignals::listen()?;
        let server = Server::bind(config).await.map_err(|error| cannot_listen(args.bind, error))?;
        // Whoever started us may have read the first line and closed the pipe.
        announce(&server).ok();
        if args.open
            && let Err(error) = open::that_detached(server.local_url())
        {
            tracing::warn!("no browser could be started ({error}): open the address above by hand");
        }
        server.run(async { _ = stop.next().await }).await;
        Ok(ExitCode::SUCCESS)
    })
}

fn pages(folder: Option<PathBuf>) -> Result<Pages> {
    let Some(folder) = folder else {
        let pages = Pages::embedded(BUILT_IN_PAGES);
        if !pages.has_home() {
            tracing::warn!("this build has no pages, so it only does signaling: try `cargo xtask play`");
        }
        return Ok(pages);
    };
    let pages = Pages::read(&folder).with_context(|| format!("cannot read the pages in {folder:?}"))?;
    ensure!(pages.has_home(), "{folder:?} has no index.html: --pages takes a folder such as dist/web");
    Ok(pages)
}

fn announce(server: &Server) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Open {}", server.local_url())?;
    let Some(shared) = server.shared_url() else { return Ok(()) };
    writeln!(out, "Phones and other computers: {shared}")?;
    if let Ok(code) = fast_qr::QRBuilder::new(shared).ecl(fast_qr::ECL::L).build() {
        // The blocks are the light squares, so on a light terminal the code would be its own negative.
        let (colours, reset) = if out.is_terminal() { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
        for line in code.to_str().lines() {
            writeln!(out, "{colours}{line}{reset}")?;
        }
    }
    Ok(())
}

fn cannot_listen(bind: SocketAddr, error: io::Error) -> anyhow::Error {
    let port = bind.port();
    let other = SocketAddr::new(bind.ip(), port.checked_add(1).unwrap_or(8080));
    match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is taken by another program, perhaps another `ggboard serve`. \
             Stop that one, or choose another port with `--bind {other}`"
        ),
        ErrorKind::PermissionDenied => {
            anyhow!(
                "port {port} needs an administrator's rights. Choose one above 1023, as in `--bind 0.0.0.0:8080`"
            )
        }
        ErrorKind::AddrNotAvailable => {
            anyhow!("{} is not an address of this machine. `--bind 0.0.0.0:{port}` listens on all", bind.ip())
        }
        _ => anyhow!("cannot listen on {bind}: {error}"),
    }
}

fn site_root(text: &str) -> Result<String, &'static str> {
    let rest = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
    match rest {
        Some(rest) if rest.contains(['?', '#']) || rest.contains(char::is_whitespace) => {
            Err("give the site's address alone, with no spaces, `?` or `#`")
        }
        Some(rest) if !rest.is_empty() && !rest.starts_with('/') => {
            Ok(format!("{}/", text.trim_end_matches('/')))
        }
        _ => Err("give a whole address, such as https://games.example/"),
    }
}

fn stun(text: &str) -> Result<Stun, &'static str> {
    if text == "off" {
        Ok(Stun::Off)
    } else {
        text.parse().map(Stun::Port).or(Err("give a port number, or `off`"))
    }
}

fn turn_url(text: &str) -> Result<String, &'static str> {
    let host = text.strip_prefix("turn:").or_else(|| text.strip_prefix("turns:"));
    let sound = host.is_some_and(|host| !host.is_empty() && !host.contains(['/', ' ']));
    sound.then(|| text.to_owned()).ok_or("give an address such as turn:games.example:3478, without slashes")
}
