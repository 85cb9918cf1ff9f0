//! One connection: its first messages, and frames of two bytes of length and that much JSON.

use std::sync::Arc;
use std::time::Duration;

use iroh::endpoint::{Connection, RecvStream, SendStream};
use iroh::{Endpoint, EndpointAddr};
use serde::{Deserialize, Serialize};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::{sleep, timeout};

use super::endpoint::ALPN;
use super::view::Failure;
use crate::{Greeting, MAX_MESSAGE_BYTES, SILENCE, Terms, Violation};

pub const VERSION: u32 = 1;
/// So many callers may be waiting to be heard.
const MAX_CALLERS: usize = 16;
const CALL_TIME: Duration = Duration::from_secs(3);
const CALL_PAUSE: Duration = Duration::from_millis(300);

/// The first frame each way. Every version begins it with its number.
#[derive(Default, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    /// The guest's proof of its invitation.
    pub secret: Option<[u8; 12]>,
    /// The host's.
    pub terms: Option<Terms>,
    /// A host that lets the caller in no further has none.
    pub greeting: Option<Greeting>,
}

impl Hello {
    pub fn read(bytes: &[u8]) -> Result<Self, Failure> {
        #[derive(Deserialize)]
        struct AnyVersion {
            version: u32,
        }
        let unreadable = |_| Failure::Violation(Violation::Unreadable);
        match serde_json::from_slice(bytes).map_err(unreadable)? {
            AnyVersion { version: VERSION } => serde_json::from_slice(bytes).map_err(unreadable),
            AnyVersion { version } => Err(Failure::Version(version)),
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("it has no map")
    }
}

pub type Frame = Result<Vec<u8>, Violation>;

pub struct Wire {
    pub connection: Connection,
    sender: SendStream,
    /// It ends with the connection.
    pub frames: mpsc::Receiver<Frame>,
}

impl Wire {
    fn new(connection: Connection, (sender, receiver): (SendStream, RecvStream)) -> Self {
        let (reader, frames) = mpsc::channel(1);
        tokio::spawn(read_frames(receiver, reader));
        Self {
            connection,
            sender,
            frames,
        }
    }

    /// Returns whether the other side is still taking what is sent.
    pub async fn send(&mut self, bytes: &[u8]) -> bool {
        let frame = [&(bytes.len() as u16).to_be_bytes(), bytes].concat();
        matches!(
            timeout(SILENCE, self.sender.write_all(&frame)).await,
            Ok(Ok(()))
        )
    }

    /// Sends a last frame, and gives it a moment to arrive.
    pub async fn end_with(mut self, bytes: Vec<u8>, moment: Duration) {
        let send = async {
            self.send(&bytes).await;
            let _ = self.sender.finish();
            let _ = self.sender.stopped().await;
        };
        let _ = timeout(moment, send).await;
    }

    pub fn is_relayed(&self) -> bool {
        (self.connection.paths().iter()).any(|path| path.is_selected() && path.is_relay())
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        self.connection.close(0u32.into(), b"");
    }
}

async fn read_frames(mut stream: RecvStream, frames: mpsc::Sender<Frame>) -> Option<()> {
    loop {
        let mut length = [0; 2];
        stream.read_exact(&mut length).await.ok()?;
        let length = usize::from(u16::from_be_bytes(length));
        if length > MAX_MESSAGE_BYTES {
            return frames.send(Err(Violation::Oversized)).await.ok();
        }
        let mut bytes = vec![0; length];
        stream.read_exact(&mut bytes).await.ok()?;
        frames.send(Ok(bytes)).await.ok()?;
    }
}

/// Passes on each caller with its first frame. One that says nothing holds up no other.
pub async fn listen(endpoint: Endpoint, callers: mpsc::Sender<(Wire, Vec<u8>)>) {
    let places = Arc::new(Semaphore::new(MAX_CALLERS));
    while let Some(incoming) = endpoint.accept().await {
        let (Ok(place), callers) = (places.clone().try_acquire_owned(), callers.clone()) else {
            incoming.refuse();
            continue;
        };
        tokio::spawn(timeout(SILENCE, async move {
            let (_place, connection) = (place, incoming.await.ok()?);
            let streams = connection.accept_bi().await.ok()?;
            let mut wire = Wire::new(connection, streams);
            let first = wire.frames.recv().await?.ok()?;
            callers.send((wire, first)).await.ok()
        }));
    }
}

/// Calls until the host answers, and passes the connection on.
pub async fn call(endpoint: Endpoint, host: EndpointAddr, answered: mpsc::Sender<(Wire, Vec<u8>)>) {
    loop {
        let call = async {
            let connection = endpoint.connect(host.clone(), ALPN).await.ok()?;
            let streams = connection.open_bi().await.ok()?;
            Some(Wire::new(connection, streams))
        };
        if let Ok(Some(wire)) = timeout(CALL_TIME, call).await {
            let connection = wire.connection.clone();
            if answered.send((wire, Vec::new())).await.is_err() {
                return;
            }
            connection.closed().await;
        }
        sleep(CALL_PAUSE).await;
    }
}
