//! The gateway's WebSocket, as JSON in and out.

use std::io::Read;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Message, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Error};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

#[derive(Debug, thiserror::Error)]
pub enum SocketError {
    #[error("Discord closed the connection with code {0}")]
    Closed(u16),
    #[error("the connection was cut")]
    Cut,
    #[error(transparent)]
    Failed(#[from] Error),
}

impl Socket {
    pub async fn connect(url: &str) -> Result<Socket, SocketError> {
        let url = format!("{}/?v={GATEWAY_VERSION}&encoding=json", url.trim_end_matches('/'));
        let config = WebSocketConfig::default().max_frame_size(None).read_buffer_size(16 * 1024);
        Ok(Socket(connect_async_with_config(url, Some(config), true).await?.0))
    }

    pub async fn send(&mut self, op: Opcode, data: Value) -> Result<(), SocketError> {
        Ok(self.0.send(Message::text(json!({ "op": op, "d": data }).to_string())).await?)
    }

    /// The next payload's JSON. Nothing is lost if this is cancelled.
    pub async fn receive(&mut self) -> Result<Bytes, SocketError> {
        loop {
            match self.0.next().await.transpose()? {
                Some(Message::Text(text)) => return Ok(text.into()),
                Some(Message::Binary(packed)) => {
                    let mut json = Vec::new();
                    flate2::bufread::ZlibDecoder::new(&packed[..])
                        .read_to_end(&mut json)
                        .map_err(Error::Io)?;
                    return Ok(json.into());
                }
                Some(Message::Close(Some(frame))) => return Err(SocketError::Closed(frame.code.into())),
                Some(Message::Close(None)) | None => return Err(SocketError::Cut),
                Some(_) => {}
            }
        }
    }

    /// Ends the session, so that the bot shows as offline at once. A socket that is only dropped can be resumed.
    pub async fn log_out(mut self) {
        let _ = self.0.close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() })).await;
    }
}
