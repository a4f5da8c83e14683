//! A Web Worker that answers requests in order. It starts on first use, and again after it is stopped or fails.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::{Array, Uint8Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::page;
use crate::model::protocol::Request;
use crate::page::IS_FULL;

thread_local! {
    static IS_MISSING: Cell<bool> = const { Cell::new(false) };
}

/// Whether the latest failure was to load a worker's files. After an update they are gone, and only a reload helps.
pub fn is_missing() -> bool {
    IS_MISSING.get()
}

pub struct Engine {
    program: &'static str,
    running: Option<(Worker, [EventListener; 2])>,
    /// How many requests await their replies, or nothing if the worker has failed.
    awaited: Rc<Cell<Option<usize>>>,
    /// Gets nothing if the worker failed.
    on_reply: Callback<Option<Vec<u8>>>,
    /// Gets a few words, now and then, on what a long search is trying.
    pub on_progress: Callback<String>,
}

impl Engine {
    /// `R` is what its requests are answered with.
    pub fn new<R: DeserializeOwned + 'static>(on_reply: Callback<Option<R>>) -> Self {
        let on_reply = on_reply.reform(|bytes: Option<Vec<u8>>| postcard::from_bytes(&bytes?).ok());
        Self {
            program: if IS_FULL { "full_worker" } else { "worker" },
            running: None,
            awaited: Rc::new(Cell::new(Some(0))),
            on_reply,
            on_progress: Callback::noop(),
        }
    }

    /// The one that imports and exports, diagnoses and traces.
    pub fn for_files<R: DeserializeOwned + 'static>(on_reply: Callback<Option<R>>) -> Self {
        Self::new(on_reply).running("file_worker")
    }

    pub fn running(mut self, program: &'static str) -> Self {
        self.program = program;
        self
    }

    pub fn send(&mut self, request: &Request) {
        self.send_encoded(postcard::to_allocvec(request).ok());
    }

    pub fn send_encoded(&mut self, request: Option<Vec<u8>>) {
        if self.awaited.get().is_none() {
            self.interrupt();
        }
        self.running = self.running.take().or_else(|| self.start());
        self.awaited.update(|awaited| awaited.map(|count| count + 1));
        let message = request.map(|bytes| Uint8Array::from(&bytes[..]));
        let sent = self.running.as_ref().zip(message).map(|((worker, _), message)| worker.post_message(&message));
        if !matches!(sent, Some(Ok(()))) {
            self.awaited.set(None);
            self.on_reply.emit(None);
        }
    }

    /// Drops whatever it is working on. An idle worker is kept, since starting one takes a moment.
    pub fn interrupt(&mut self) {
        if self.awaited.replace(Some(0)) != Some(0) {
            self.stop();
        }
    }

    fn stop(&mut self) {
        if let Some((worker, _)) = self.running.take() {
            worker.terminate();
        }
    }

    fn start(&self) -> Option<(Worker, [EventListener; 2])> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(&[self.program, " ", &page::root_attribute("lang")?].concat());
        let worker = Worker::new_with_options(&page::root_attribute("data-worker")?, &options).ok()?;
        let listeners = ["message", "error"].map(|kind| {
            let (on_reply, on_progress, awaited) =
                (self.on_reply.clone(), self.on_progress.clone(), self.awaited.clone());
            EventListener::new(&worker, kind, move |event| {
                let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data);
                if let Some(text) = data.as_ref().and_then(|data| data.dyn_ref::<Array>()?.get(0).as_string()) {
                    return on_progress.emit(text);
                }
                IS_MISSING.set(data.as_ref().is_none_or(|data| data.is_string()));
                let bytes = data.and_then(|data| data.dyn_into::<Uint8Array>().ok());
                let reply = bytes.map(|bytes| bytes.to_vec());
                if let Some(count) = awaited.get() {
                    awaited.set(reply.as_ref().map(|_| count.saturating_sub(1)));
                    on_reply.emit(reply);
                }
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
