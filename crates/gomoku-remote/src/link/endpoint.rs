//! Opens iroh's sockets. Nothing is published or looked up, and the router is left alone.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;
use std::time::{Duration, Instant};

use iroh::dns::DnsResolver;
use iroh::endpoint::{BindOpts, QuicTransportConfig, presets};
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, EndpointAddr, NetReportConfig, PublicKey, RelayMode, RelayUrl, SecretKey};

use super::saved::Contact;
use super::view::Failure;
use crate::{Invitation, SILENCE};

pub const ALPN: &[u8] = b"gomoku";
/// A path that is silent for so long is given up, in time for the relay to take over.
const PATH_SILENCE: Duration = Duration::from_secs(3);
const KEEP_ALIVE: Duration = Duration::from_secs(1);
/// How long a host waits for a relay before it invites without one.
const RELAY_WAIT: Duration = Duration::from_secs(4);
const PORT_WAIT: Duration = Duration::from_secs(5);
const PORT_PAUSE: Duration = Duration::from_millis(100);

/// The server that brings two computers together, and passes their packets on if need be.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Relay {
    /// The public relays of iroh's makers.
    #[default]
    Public,
    None,
    Own(RelayUrl),
}

impl FromStr for Relay {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_web = |url: &RelayUrl| ["http", "https"].contains(&url.scheme());
        let is_short = |url: &RelayUrl| url.as_str().len() <= Invitation::LONGEST_RELAY;
        match text.trim().to_ascii_lowercase().as_str() {
            "public" => Ok(Self::Public),
            "none" => Ok(Self::None),
            _ => (text
                .trim()
                .parse()
                .ok()
                .filter(is_web)
                .filter(is_short)
                .map(Self::Own))
            .ok_or(
                "expected public, none, or a short address that starts with https:// or http://"
                    .into(),
            ),
        }
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Public => f.write_str("public"),
            Self::None => f.write_str("none"),
            Self::Own(url) => url.fmt(f),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Network {
    /// A guest uses the invitation's relay, or with [`Relay::None`] none.
    pub relay: Relay,
    /// The one address to use, in place of all.
    pub bind: Option<IpAddr>,
}

fn failure(cause: impl fmt::Display) -> Failure {
    Failure::Network(format!("{cause:#}"))
}

/// The invitation's relay, unless relays are turned off.
pub fn relay_of(invitation: &Invitation, network: &Network) -> Relay {
    let named = invitation.relay.as_ref().and_then(|it| it.parse().ok());
    let is_allowed = |it: &Relay| matches!(it, Relay::Own(_)) && network.relay != Relay::None;
    named.filter(is_allowed).unwrap_or(Relay::None)
}

/// Takes the contact's earlier ports, which are the ones that the guest calls. A window that is
/// just ending may still have them, so others are taken only after a wait.
pub async fn open(contact: &Contact, relay: &Relay) -> Result<Endpoint, Failure> {
    let began = Instant::now();
    while !contact.sockets.is_empty() && began.elapsed() < PORT_WAIT {
        match bind(contact, relay, &contact.sockets).await {
            Err(_) => tokio::time::sleep(PORT_PAUSE).await,
            endpoint => return endpoint,
        }
    }
    bind(contact, relay, &[]).await
}

async fn bind(
    contact: &Contact,
    relay: &Relay,
    earlier: &[SocketAddr],
) -> Result<Endpoint, Failure> {
    let transport = QuicTransportConfig::builder()
        .max_idle_timeout(SILENCE.try_into().ok())
        .keep_alive_interval(KEEP_ALIVE)
        .default_path_max_idle_timeout(PATH_SILENCE)
        .default_path_keep_alive_interval(KEEP_ALIVE)
        .max_concurrent_bidi_streams(1u32.into())
        .max_concurrent_uni_streams(0u32.into())
        .datagram_receive_buffer_size(None)
        .stream_receive_window((64u32 << 10).into());
    // Its default falls back on public name servers.
    let names = DnsResolver::builder()
        .with_system_defaults()
        .disable_fallback();
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    let mut builder = Endpoint::builder(presets::Minimal)
        .secret_key(SecretKey::from_bytes(&contact.key))
        .alpns(vec![ALPN.into()])
        .transport_config(transport.build())
        .dns_resolver(names.build())
        .net_report_config(probes)
        .clear_ip_transports()
        .relay_mode(match relay {
            Relay::Public => RelayMode::Default,
            Relay::None => RelayMode::Disabled,
            Relay::Own(url) => RelayMode::custom([url.clone()]),
        });
    // One's own relay may have a certificate of one's own authority.
    if matches!(relay, Relay::Own(url) if url.scheme() == "https") {
        builder = builder.ca_tls_config(CaTlsConfig::system());
    }
    let all = vec![Ipv4Addr::UNSPECIFIED.into(), Ipv6Addr::UNSPECIFIED.into()];
    for address in contact.bind.map_or(all, |address| vec![address]) {
        let same_kind = earlier.iter().find(|it| it.is_ipv4() == address.is_ipv4());
        let socket = SocketAddr::new(address, same_kind.map_or(0, SocketAddr::port));
        let options =
            BindOpts::default().set_is_required(address.is_ipv4() || contact.bind.is_some());
        builder = builder
            .bind_addr_with_opts(socket, options)
            .map_err(failure)?;
    }
    builder.bind().await.map_err(failure)
}

/// Writes where the host can be reached into its invitation.
pub async fn describe(endpoint: &Endpoint, relay: &Relay, contact: &mut Contact) {
    if *relay != Relay::None {
        let _ = tokio::time::timeout(RELAY_WAIT, endpoint.online()).await;
    }
    let (own, invitation) = (endpoint.addr(), &mut contact.invitation);
    invitation.host = *endpoint.id().as_bytes();
    invitation.addresses = own.ip_addrs().copied().collect();
    invitation.relay = own.relay_urls().next().map(ToString::to_string);
    contact.sockets = endpoint.bound_sockets();
}

/// Where the guest calls. One that keeps to this computer calls no other.
pub fn host_of(contact: &Contact, relay: &Relay) -> Option<EndpointAddr> {
    let is_local = contact.bind.is_some_and(|address| address.is_loopback());
    let addresses = contact.invitation.addresses.iter().copied();
    let addresses = addresses.filter(|it| it.ip().is_loopback() || !is_local);
    let host = EndpointAddr::new(PublicKey::from_bytes(&contact.invitation.host).ok()?);
    let host = addresses.fold(host, EndpointAddr::with_ip_addr);
    Some(match relay {
        Relay::Own(url) => host.with_relay_url(url.clone()),
        Relay::Public | Relay::None => host,
    })
    .filter(|host| !host.is_empty())
}
