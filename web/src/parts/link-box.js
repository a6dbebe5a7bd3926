/** A link to the game, beside the button that copies it. */

import { html } from "htm/preact";
import { useRef, useState } from "preact/hooks";
import { copyFrom } from "../platform/clipboard.js";
import { writeLink } from "../store/links.js";
import { t } from "../strings/words.js";
import { Button } from "../ui/button.js";
import { Refusal } from "../ui/refusal.js";

/** @param {import("../store/links.js").Link} link */
export const addressOf = async (link) =>
  location.origin + location.pathname + (await writeLink(link));

/** @param {{label: string, link: {value?: string, refusal?: string, waiting: boolean}}} props */
export function LinkBox({ label, link: { value: url, refusal, waiting } }) {
  const [copied, setCopied] = useState("");
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  if (refusal) return html`<${Refusal} text=${refusal} />`;
  const ready = url && !waiting;

  /** @param {{currentTarget: HTMLInputElement}} event */
  const selectAll = ({ currentTarget }) => currentTarget.select();
  const copy = () => ready && box.current && copyFrom(box.current) && setCopied(url);
  return html`
    <div class="link-box">
      <input ref=${box} readonly aria-label=${label} value=${ready ? url : t("common.loading")} onFocus=${selectAll} />
      <${Button} look="primary" aria-live="polite" onClick=${copy}>
        ${ready && copied === url ? t("share.copied") : t("share.copy")}
      <//>
    </div>`;
}
