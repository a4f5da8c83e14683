//! A Web Worker that answers requests in order. It starts on first use, and again after it is stopped or fails.

use gloo::events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::page;
use crate::protocol::{Reply, Request};

pub struct Engine {
    running: Option<(Worker, [EventListener; 2])>,
    /// Gets nothing if the worker failed. Its owner then stops it.
    on_reply: Callback<Option<Box<Reply>>>,
}

impl Engine {
    pub fn new(on_reply: Callback<Option<Box<Reply>>>) -> Self {
        Self { running: None, on_reply }
    }

    pub fn send(&mut self, request: &Request) {
        self.running = self.running.take().or_else(|| self.start());
        let message = postcard::to_allocvec(request).ok().map(|bytes| Uint8Array::from(&bytes[..]));
        let sent = self.running.as_ref().zip(message).map(|((worker, _), message)| worker.post_message(&message));
        if !matches!(sent, Some(Ok(()))) {
            self.on_reply.emit(None);
        }
    }

    pub fn stop(&mut self) {
        if let Some((worker, _)) = self.running.take() {
            worker.terminate();
        }
    }

    fn start(&self) -> Option<(Worker, [EventListener; 2])> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&page::root_attribute("data-worker")?, &options).ok()?;
        let listeners = ["message", "error"].map(|kind| {
            let on_reply = self.on_reply.clone();
            EventListener::new(&worker, kind, move |event| {
                let bytes = event.dyn_ref::<MessageEvent>().and_then(|it| it.data().dyn_into::<Uint8Array>().ok());
                on_reply.emit(bytes.and_then(|bytes| postcard::from_bytes(&bytes.to_vec()).ok()));
            })
        });
        Some((worker, listeners))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.stop();
    }
}
