import { html } from "htm/preact";
import { lessonNamed } from "../game/course.js";
import { embedding } from "../game/embedding.js";
import { openScreen } from "../platform/routes.js";
import { t } from "../strings/words.js";
import { Button } from "../ui/button.js";
import { Glyph } from "../ui/glyph.js";

/** Leads from a kind of mistake to its lesson, if it has one. @param {{theme?: string | null}} props */
export function LessonButton({ theme }) {
  const lesson = lessonNamed(theme);
  if (!lesson || embedding) return null;
  return html`
    <${Button} look="small" onClick=${() => openScreen("lesson", { lesson })}>
      <${Glyph} name="book" />${t("learn.lessonOn", { title: t(`themes.${lesson}`) })}
    <//>`;
}
