//! The link's thread: lets the friend in, stores what has happened, and only then sends and shows it.

use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use gomoku_rules::game::Seat;
use iroh::Endpoint;
use tokio::sync::mpsc::{self, UnboundedReceiver};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::endpoint::{self, Network, Relay};
use super::saved::{self, Contact, Lock};
use super::view::{Failure, Match, Status, View};
use super::wire::{self, Frame, Hello, VERSION, Wire};
use crate::message::plain_name;
use crate::{
    Agreement, Greeting, Invitation, Logs, Message, SILENCE, Saying, Step, Terms, Violation,
};

const TICK: Duration = Duration::from_millis(250);
/// A guest gives an invitation so long.
const JOIN_TIME: Duration = Duration::from_secs(12);
/// A kill gives a player back at most this much of their thinking time.
const CLOCK_SAVE_INTERVAL: Duration = Duration::from_secs(3);
const CLOSING_TIME: Duration = Duration::from_secs(2);
const FAREWELL: Duration = Duration::from_millis(400);

pub enum Start {
    Host(Terms, String),
    Join(Invitation, String),
    Resume(u32),
}

pub enum Input {
    Take(Step, u32),
    Say(Saying),
    Leave,
}

enum Event {
    Input(Input),
    Caller(Wire, Vec<u8>),
    Frame(Option<Frame>),
    Tick,
}

pub struct Driver {
    path: PathBuf,
    lock: Option<Lock>,
    contact: Contact,
    /// The guest has none until the host has told it the terms.
    agreement: Option<Agreement>,
    name: String,
    status: Status,
    /// With the task that listens or calls.
    endpoint: Option<(Endpoint, JoinHandle<()>)>,
    wire: Option<Wire>,
    stored: Option<(Logs, Instant)>,
    started: Instant,
    last_event: (Instant, SystemTime),
}

impl Driver {
    pub fn run(
        start: Start,
        path: PathBuf,
        network: Network,
        inputs: UnboundedReceiver<Input>,
        show: Box<dyn Fn(View) + Send>,
    ) {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build();
        let runtime = runtime.map_err(|error| Failure::Network(error.to_string()));
        match runtime.and_then(|runtime| Ok((runtime, Self::new(start, path, &network)?))) {
            Ok((runtime, driver)) => {
                runtime.block_on(driver.drive(network, inputs, show));
                // Sockets are closed on its blocking threads, where a name lookup may also hang.
                runtime.shutdown_timeout(CLOSING_TIME);
            }
            Err(failure) => show(View {
                status: Status::Stopped(failure),
                game: None,
            }),
        }
    }

    fn new(start: Start, path: PathBuf, network: &Network) -> Result<Self, Failure> {
        let fresh = |invitation| Contact {
            key: rand::random(),
            invitation,
            guest: None,
            bind: None,
            sockets: Vec::new(),
        };
        let (mut contact, agreement, name, stored) = match start {
            Start::Host(terms, name) => {
                let invitation = Invitation {
                    host: [0; 32],
                    secret: rand::random(),
                    addresses: Vec::new(),
                    relay: None,
                };
                let agreement = Agreement::new(terms, Seat::One, &name).ok_or(Failure::Ended)?;
                (fresh(invitation), Some(agreement), name, None)
            }
            Start::Join(invitation, name) => (fresh(invitation), None, name, None),
            Start::Resume(round) => {
                let (contact, logs) = saved::read(&path)?;
                let agreement = Agreement::resume(logs.clone());
                let goes_on = |it: &Agreement| it.table().round == round && !it.is_settled();
                let agreement = agreement.filter(goes_on).ok_or(Failure::Ended)?;
                (
                    contact,
                    Some(agreement),
                    String::new(),
                    Some((logs, Instant::now())),
                )
            }
        };
        contact.bind = network.bind.or(contact.bind);
        Ok(Self {
            lock: stored.as_ref().map(|_| Lock::take(&path)).transpose()?,
            path,
            contact,
            agreement,
            name,
            status: match stored {
                Some(_) => Status::Away { has_left: false },
                None => Status::Starting,
            },
            endpoint: None,
            wire: None,
            stored,
            started: Instant::now(),
            last_event: (Instant::now(), SystemTime::now()),
        })
    }

    fn is_host(&self) -> bool {
        (self.agreement.as_ref()).is_some_and(|it| it.seat() == Seat::One)
    }

    async fn drive(
        mut self,
        network: Network,
        mut inputs: UnboundedReceiver<Input>,
        show: Box<dyn Fn(View) + Send>,
    ) {
        let (callers, mut calls) = mpsc::channel(1);
        show(self.view());
        let mut early = Vec::new();
        let until_left = async {
            while let Some(input) = inputs.recv().await.filter(|it| !matches!(it, Input::Leave)) {
                early.push(input);
            }
        };
        let opened = tokio::select! {
            opened = self.open(&network, callers) => opened,
            () = until_left => return,
        };
        if let Err(failure) = opened {
            self.stop(failure).await;
        }
        show(self.view());
        let mut early = early.into_iter();
        loop {
            let event = match early.next() {
                Some(input) => Event::Input(input),
                None => tokio::select! {
                    input = inputs.recv() => Event::Input(input.unwrap_or(Input::Leave)),
                    Some((wire, first)) = calls.recv() => Event::Caller(wire, first),
                    frame = next_frame(&mut self.wire) => Event::Frame(frame),
                    () = sleep(TICK) => Event::Tick,
                },
            };
            let before = self.digest();
            let is_last = matches!(event, Event::Input(Input::Leave));
            let outcome = match self.pass_time() {
                Ok(()) => self.handle(event).await,
                late => late,
            };
            if let Err(failure) = outcome.and(self.store_and_send(is_last).await) {
                self.stop(failure).await;
            }
            if is_last {
                return self.leave().await;
            }
            self.update_status();
            if self.digest() != before {
                show(self.view());
            }
        }
    }

    async fn open(
        &mut self,
        network: &Network,
        callers: mpsc::Sender<(Wire, Vec<u8>)>,
    ) -> Result<(), Failure> {
        let is_inviting = self.is_host() && self.contact.guest.is_none();
        let relay = match is_inviting {
            true => network.relay.clone(),
            false => endpoint::relay_of(&self.contact.invitation, network),
        };
        let host = match self.is_host() {
            true => None,
            false => Some(endpoint::host_of(&self.contact, &relay).ok_or(Failure::Unreachable)?),
        };
        let endpoint = endpoint::open(&self.contact, &relay).await?;
        if is_inviting {
            endpoint::describe(&endpoint, &relay, &mut self.contact).await;
            let invitation = &self.contact.invitation;
            let is_local = relay == Relay::None || invitation.relay.is_none();
            self.status = Status::Inviting(invitation.to_string(), is_local);
        } else if self.agreement.is_none() {
            self.status = Status::Joining;
        }
        let task = match host {
            Some(host) => tokio::spawn(wire::call(endpoint.clone(), host, callers)),
            None => tokio::spawn(wire::listen(endpoint.clone(), callers)),
        };
        self.endpoint = Some((endpoint, task));
        Ok(())
    }

    fn view(&self) -> View {
        View {
            status: self.status.clone(),
            game: self
                .stored
                .as_ref()
                .and(self.agreement.as_ref())
                .map(Match::of),
        }
    }

    /// What changes whenever the view does, apart from the time.
    fn digest(&self) -> impl PartialEq + use<> {
        let game = |it: &Agreement| {
            (
                it.logs().lengths(),
                it.said(),
                it.running(),
                it.away().is_some(),
            )
        };
        (self.status.clone(), self.agreement.as_ref().map(game))
    }

    fn update_status(&mut self) {
        let agreement = self.agreement.as_ref().filter(|_| self.stored.is_some());
        self.status = match (&self.status, agreement, &self.wire) {
            (Status::Stopped(_), ..) | (_, None, _) => return,
            (_, Some(it), Some(wire)) if it.away().is_none() => Status::Connected {
                is_relayed: wire.is_relayed(),
            },
            (_, Some(it), _) => Status::Away {
                has_left: it.has_left(),
            },
        };
    }

    fn pass_time(&mut self) -> Result<(), Failure> {
        let now = (Instant::now(), SystemTime::now());
        let (steady, wall) = std::mem::replace(&mut self.last_event, now);
        // On some systems only the calendar's clock goes on while the computer sleeps.
        let (steady, wall) = (
            now.0 - steady,
            now.1.duration_since(wall).unwrap_or_default(),
        );
        let slept = Some(steady.max(wall)).filter(|&gap| gap > SILENCE);
        if slept.is_some() || self.agreement.as_ref().is_some_and(Agreement::is_silent) {
            self.hang_up();
        }
        match &mut self.agreement {
            Some(agreement) => {
                (agreement.pass_time(slept.unwrap_or(steady))).map_err(Failure::Violation)
            }
            None if self.status == Status::Joining && self.started.elapsed() > JOIN_TIME => {
                Err(Failure::Unreachable)
            }
            None => Ok(()),
        }
    }

    fn hang_up(&mut self) {
        self.wire = None;
        self.agreement.iter_mut().for_each(Agreement::disconnect);
    }

    async fn handle(&mut self, event: Event) -> Result<(), Failure> {
        let is_host = self.is_host();
        match (event, &mut self.agreement) {
            (Event::Input(Input::Take(step, turn)), Some(it)) if it.table().turn == turn => {
                _ = it.take(step)
            }
            (Event::Input(Input::Say(saying)), Some(it)) => it.say(saying),
            (Event::Caller(..), _) if self.endpoint.is_none() => {}
            (Event::Caller(wire, first), _) if is_host => self.admit(wire, &first).await?,
            (Event::Caller(wire, _), _) => self.greet_host(wire).await,
            (Event::Frame(None), _) => self.hang_up(),
            (Event::Frame(Some(frame)), Some(it)) if it.away().is_none() => {
                (frame.and_then(|bytes| it.receive(&bytes))).map_err(Failure::Violation)?
            }
            (Event::Frame(Some(frame)), _) => {
                self.hear_host(&frame.map_err(Failure::Violation)?)?
            }
            (Event::Input(_) | Event::Tick, _) => {}
        }
        Ok(())
    }

    /// The first caller with the secret becomes the guest. No other learns anything of the game,
    /// or disturbs it.
    async fn admit(&mut self, mut wire: Wire, first: &[u8]) -> Result<(), Failure> {
        let caller = *wire.connection.remote_id().as_bytes();
        let is_guest = self.contact.guest == Some(caller);
        let is_invited = |it: &Hello| {
            is_guest
                || self.contact.guest.is_none() && it.secret == Some(self.contact.invitation.secret)
        };
        let mut reply = Hello {
            version: VERSION,
            ..Hello::default()
        };
        let hello = Hello::read(first);
        let greeting = hello
            .as_ref()
            .ok()
            .filter(|it| is_invited(it))
            .and_then(|it| it.greeting.clone());
        let (Some(greeting), Some(agreement)) = (greeting, &mut self.agreement) else {
            let refusal = wire.end_with(reply.bytes(), FAREWELL);
            return match hello {
                Err(failure) if is_guest => {
                    refusal.await;
                    Err(failure)
                }
                _ => {
                    tokio::spawn(refusal);
                    Ok(())
                }
            };
        };
        agreement.connect(&greeting).map_err(Failure::Violation)?;
        self.contact.guest = Some(caller);
        (reply.terms, reply.greeting) = (Some(agreement.table().terms), Some(agreement.greeting()));
        self.store(true)?;
        wire.send(&reply.bytes()).await;
        self.wire = Some(wire);
        Ok(())
    }

    async fn greet_host(&mut self, mut wire: Wire) {
        self.hang_up();
        let first = || Greeting {
            name: plain_name(&self.name),
            ..Greeting::default()
        };
        let hello = Hello {
            version: VERSION,
            secret: Some(self.contact.invitation.secret),
            terms: None,
            greeting: Some(
                self.agreement
                    .as_ref()
                    .map_or_else(first, Agreement::greeting),
            ),
        };
        wire.send(&hello.bytes()).await;
        self.wire = Some(wire);
    }

    fn hear_host(&mut self, frame: &[u8]) -> Result<(), Failure> {
        let (hello, illegal) = (Hello::read(frame)?, Failure::Violation(Violation::Illegal));
        let (terms, greeting) = hello.terms.zip(hello.greeting).ok_or(Failure::Used)?;
        if self.agreement.is_none() {
            self.agreement = Agreement::new(terms, Seat::Two, &self.name);
        }
        let agreement = (self.agreement.as_mut()).filter(|it| it.table().terms == terms);
        (agreement.ok_or(illegal)?.connect(&greeting)).map_err(Failure::Violation)?;
        self.store(true)
    }

    /// There is nothing to store until the friend has come, unless that has just happened.
    fn store(&mut self, is_due: bool) -> Result<(), Failure> {
        let Some(logs) = self.agreement.as_ref().map(Agreement::logs) else {
            return Ok(());
        };
        let is_due = match &self.stored {
            Some((stored, _)) if stored.lengths() != logs.lengths() => true,
            Some((stored, at)) => (is_due || at.elapsed() >= CLOCK_SAVE_INTERVAL) && stored != logs,
            None => is_due,
        };
        if is_due {
            if self.lock.is_none() {
                self.lock = Some(Lock::take(&self.path)?);
            }
            saved::write(&self.path, &self.contact, logs)?;
            self.stored = Some((logs.clone(), Instant::now()));
        }
        Ok(())
    }

    async fn store_and_send(&mut self, is_last: bool) -> Result<(), Failure> {
        self.store(is_last && self.stored.is_some())?;
        let outgoing = self.agreement.as_mut().map(Agreement::take_outgoing);
        for message in outgoing.unwrap_or_default() {
            if let Some(wire) = &mut self.wire
                && !wire.send(&message.bytes()).await
            {
                self.hang_up();
            }
        }
        Ok(())
    }

    async fn stop(&mut self, failure: Failure) {
        self.hang_up();
        self.status = Status::Stopped(failure);
        self.close().await;
    }

    async fn close(&mut self) {
        if let Some((endpoint, task)) = self.endpoint.take() {
            task.abort();
            let _ = timeout(FAREWELL, endpoint.close()).await;
        }
    }

    async fn leave(mut self) {
        if let Some(wire) = self.wire.take() {
            wire.end_with(Message::Bye.bytes(), FAREWELL).await;
        }
        self.close().await;
        if let Some(lock) = self
            .lock
            .filter(|_| self.agreement.is_some_and(|it| it.is_settled()))
        {
            lock.finish(&self.path);
        }
    }
}

async fn next_frame(wire: &mut Option<Wire>) -> Option<Frame> {
    match wire {
        Some(wire) => wire.frames.recv().await,
        None => std::future::pending().await,
    }
}
