//! A link, as its maker hands it to somebody.

use crate::parts::ui::Show;
use leptos::prelude::*;

use crate::parts::qr_code::QrCode;
use crate::parts::ui::{self, Button, Dialog, Help, icon};

/// Share and Copy.
#[component]
fn Senders(link: StoredValue<String>) -> impl IntoView {
    view! {
        <Button label=text!("online-share") icon=icon::SHARE class="button small primary" on_click=move || ui::share(link.get_value()) />
        <Button label=text!("online-copy") icon=icon::COPY class="button small" on_click=move || ui::copy(link.get_value()) />
    }
}

/// One row of buttons, for under the board. Its children end the row.
#[component]
pub fn HandoutRow(link: String, children: Children) -> impl IntoView {
    let (link, shows_code) = (StoredValue::new(link), RwSignal::new(false));
    view! {
        <div class="invitation" data-invite=link.get_value()>
            <Senders link />
            <Button label=text!("qr-code") icon=icon::QR_CODE class="button small" on_click=move || shows_code.set(true) />
            {children()}
            <Show when=move || shows_code.get()>
                <Dialog title=text!("qr-code") on_close=move || shows_code.set(false)>
                    <QrCode text=link.get_value() />
                    <Help text=text!("online-qr-about") />
                </Dialog>
            </Show>
        </div>
    }
}

/// With its QR code on show, for a dialog.
#[component]
pub fn Handout(link: String) -> impl IntoView {
    let link = StoredValue::new(link);
    view! {
        <QrCode text=link.get_value() />
        <div class="invitation" data-link=link.get_value()><Senders link /></div>
    }
}
