//! `localStorage` and `sessionStorage`, which throw where they are blocked or full.

use std::rc::Rc;

use super::window;
use crate::page::session::Eviction;
use crate::page::store::Storage;

struct Area(Option<web_sys::Storage>);

/// What every tab shares.
pub fn shared() -> Rc<dyn Storage> {
    Rc::new(Area(window().local_storage().ok().flatten()))
}

pub fn of_tab() -> Rc<dyn Storage> {
    Rc::new(Area(window().session_storage().ok().flatten()))
}

impl Storage for Area {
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

/// Every browser on an iPhone is WebKit, which names Apple as its vendor. It calls an installed app standalone.
pub fn eviction() -> Eviction {
    let fact = |name: &str| js_sys::Reflect::get(&window().navigator(), &name.into()).unwrap_or_default();
    match fact("vendor").as_string() {
        Some(vendor) if vendor.starts_with("Apple") && fact("standalone").is_truthy() => Eviction::OnInstalling,
        Some(vendor) if vendor.starts_with("Apple") => Eviction::AfterAWeek,
        _ => Eviction::Rare,
    }
}
