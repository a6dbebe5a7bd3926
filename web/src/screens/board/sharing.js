/** A link to an entered position. */

import { html } from "htm/preact";
import { addressOf, LinkBox } from "../../parts/link-box.js";
import { t } from "../../strings/words.js";
import { Dialog } from "../../ui/dialog.js";
import { useResult } from "../../ui/hooks.js";
import { objectIn } from "./address.js";

/** `params` hold the position as it was `entered`. @param {import("../../game/room.js").ScreenProps} props */
export function SharePositionScreen({ params, close }) {
  const link = useResult(
    async () => addressOf({ kind: "position", ...objectIn(params.entered) }),
    [],
  );
  return html`
    <${Dialog} title=${t("board.share")} size="narrow" close=${close}>
      <p>${t("board.shareHelp")}</p>
      <${LinkBox} label=${t("board.link")} link=${link} />
    <//>`;
}
