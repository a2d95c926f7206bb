//! The notifications that sharkls adds to the protocol. docs/dev/protocol.md describes them.

use serde_json::{Value, json};
use tower_lsp::Client;
use tower_lsp::lsp_types::Url;
use tower_lsp::lsp_types::notification::Notification;

use super::capabilities::ClientCapabilities;
use super::open_file::FileNotification;

macro_rules! notification {
    ($name:ident, $method:literal) => {
        enum $name {}

        impl Notification for $name {
            type Params = Value;
            const METHOD: &'static str = $method;
        }
    };
}

notification!(Recognized, "sharkls/recognized");
notification!(Released, "sharkls/released");
notification!(Embedded, "sharkls/embedded");

/// Tells an editor that has declared an interest.
pub(super) async fn send(
    client: &Client,
    client_capabilities: ClientCapabilities,
    uri: Url,
    notification: FileNotification,
) {
    match notification {
        FileNotification::Recognized if client_capabilities.recognized => {
            client.send_notification::<Recognized>(json!({ "uri": uri })).await;
        }
        FileNotification::Released if client_capabilities.released => {
            client.send_notification::<Released>(json!({ "uri": uri })).await;
        }
        FileNotification::Embedded { has_cases } if client_capabilities.embedded => {
            client
                .send_notification::<Embedded>(json!({ "uri": uri, "hasCases": has_cases }))
                .await;
        }
        _ => {}
    }
}
