//! The notifications that sharkls adds to the protocol. docs/protocol.md describes them.

use serde_json::{Value, json};
use tower_lsp::Client;
use tower_lsp::lsp_types::Url;
use tower_lsp::lsp_types::notification::Notification;

use super::capabilities::Abilities;
use super::open_file::News;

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
pub(super) async fn tell(client: &Client, abilities: Abilities, uri: Url, news: News) {
    match news {
        News::Recognized if abilities.recognized => {
            client.send_notification::<Recognized>(json!({ "uri": uri })).await;
        }
        News::Released if abilities.released => {
            client.send_notification::<Released>(json!({ "uri": uri })).await;
        }
        News::Embedded { has_cases } if abilities.embedded => {
            client
                .send_notification::<Embedded>(json!({ "uri": uri, "hasCases": has_cases }))
                .await;
        }
        _ => {}
    }
}
