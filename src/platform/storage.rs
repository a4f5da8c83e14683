//! `localStorage`, which throws where it is blocked or full.

use super::window;
use crate::game::store::Storage;

pub struct Local(Option<web_sys::Storage>);

impl Local {
    pub fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }
}

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: Option<&str>) -> bool {
        let write = |storage: &web_sys::Storage| {
            value.map_or_else(|| storage.remove_item(key), |value| storage.set_item(key, value))
        };
        self.0.as_ref().is_some_and(|storage| write(storage).is_ok())
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?).collect()
    }
}

/// Asks the browser not to evict the site's storage. It may refuse, which is what backups are for.
pub fn ask_to_keep() {
    let manager = window().navigator().storage();
    if !manager.is_undefined() {
        _ = manager.persist();
    }
}
