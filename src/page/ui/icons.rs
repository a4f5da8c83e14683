//! Line icons, as paths in a square of 24.

pub const BACK: &str = "M15 5l-7 7 7 7";
pub const BOOK: &str = "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14";
pub const CALENDAR: &str = "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4";
pub const CAMERA: &str = "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 .01 0";
pub const CHART: &str = "M5 20v-7M12 20V5M19 20V9";
pub const CHECK: &str = "M4 13l5 5L20 7";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const CORNERS: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
pub const DOWNLOAD: &str = "M12 3v12M8 11l4 4 4-4M5 20h14";
pub const ERASE: &str = "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6";
pub const EYE: &str = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0";
pub const FLAG: &str = "M5 21V4h13l-3 4 3 4H5";
pub const FLAME: &str = "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 3-5 0 2 1 3 2 3 1-3-1-6 1-10z";
pub const FORWARD: &str = "M9 5l7 7-7 7";
pub const GAMES: &str = "M4 8h12v12H4zM8 4h12v12M4 14h12M10 8v12";
pub const GLOBE: &str = "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";
pub const HINT: &str = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4";
pub const HOME: &str = "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z";
pub const KEYS: &str = "M2 6h20v12H2zM6 10h1M11.5 10h1M17 10h1M8 14h8";
pub const LIST: &str = "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1";
pub const MENU: &str = "M4 6h16M4 12h16M4 18h16";
pub const NEW: &str = "M12 5v14M5 12h14";
pub const NOTES: &str = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";
pub const OPEN: &str = "M3 19V5h6l2 3h10v11z";
pub const PAUSE: &str = "M9 6v12M15 6v12";
pub const PLAY: &str = "M8 5l11 7-11 7z";
pub const PRINT: &str = "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z";
pub const QUESTION: &str = "M8 8a4 4 0 1 1 6 3.5c-2 1-2 2-2 4M12 20v.1";
pub const REDO: &str = "M15 4l5 5-5 5M20 9H10a5 5 0 0 0 0 11h4";
pub const RESTART: &str = "M4 4v5h5M4.5 9A8 8 0 1 1 4 13";
pub const REWIND: &str = "M11 6l-7 6 7 6zM20 6l-7 6 7 6z";
pub const SETTINGS: &str = "M4 7h16M4 17h16M9 4v6M15 14v6";
pub const SHARE: &str = "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9";
pub const SWAP: &str = "M4 8h15l-4-4M20 16H5l4 4";
pub const TRASH: &str = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";
pub const UNDO: &str = "M9 4L4 9l5 5M4 9h10a5 5 0 0 1 0 11h-4";
pub const WAND: &str = "M4 20L15 9M17 3v3M21 7h-3M12 4l1 2M20 12l-2-1";
pub const ZOOM: &str = "M10 3a7 7 0 1 0 .01 0M15 15l6 6M7 10h6M10 7v6";

/// A board for each `Style`, in its order. The style sheet draws their frames.
pub const STYLES: [&str; 6] = [
    "M8 0v24M16 0v24M0 8h24M0 16h24",
    "M3 3h11v5H8v6H3zM17 3h4v11H11v-3h6zM3 17h8v4H3zM14 17h7v4h-7z",
    "M0 12h6V6h6V0M12 6h6v6h6M6 12h6v6H6v6M12 18h6v-6",
    "M0 0l24 24M24 0L0 24",
    "M9 18a3 3 0 1 1-3-3V6h12M13 18h7l-2-2v4l2-2",
    "M12 0v24M0 12h24M18 12v12M12 18h12M21 18v6M18 21h6",
];

/// A stroke of each `Pen`, in its order.
pub const PENS: [&str; 3] = ["M3 18L21 6", "M3 18l3-2M10.5 13l3-2M18 8l3-2", "M3 18l6-11 6 10 6-11"];
