//! What is said when a link fails.

use gomoku_remote::InvitationError;
use gomoku_remote::link::Failure;

use crate::base::Texts;

pub fn failure(texts: &Texts, failure: &Failure) -> String {
    match failure {
        Failure::Ended => texts.get("friend-ended"),
        Failure::Network(cause) => say!(texts, "friend-no-network", cause = cause.clone()),
        Failure::Storage(cause) => say!(texts, "friend-no-storage", cause = cause.clone()),
        Failure::Elsewhere => texts.get("friend-elsewhere"),
        Failure::Unreachable => texts.get("friend-unreachable"),
        Failure::Used => texts.get("friend-used"),
        &Failure::Version(version) => say!(texts, "friend-version", version),
        Failure::Violation(kind) => say!(texts, "friend-violation", kind = format!("{kind:?}")),
    }
}

pub fn invitation_error(texts: &Texts, error: InvitationError) -> String {
    say!(texts, "invitation-error", kind = format!("{error:?}"))
}
