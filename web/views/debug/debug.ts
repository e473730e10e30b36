/** Finding the bug in a student's program: the program, the rules, and the report. */
import { html, nothing, type TemplateResult } from 'lit';
import { decodeFile } from '../../../src/binding/read.js';
import { COW } from '../../draw/cow.js';
import type { Status } from '../../runners/protocol.js';
import { button } from '../../widgets/controls.js';
import type { Screen, Tools, View } from '../view.js';
import { Check } from './check.js';
import { editor, scrollToLine } from './editor.js';
import { Evidence } from './evidence.js';
import { BUGGY_EXAMPLE } from './example.js';
import { ladder, meter } from './ladder.js';
import { languageOfFile, recognise } from './language.js';
import { report } from './report.js';
import { trip } from './trip.js';

const LARGEST_FILE = 200_000;

function progress(status: Status): TemplateResult {
  const { activity, download } = status;
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);
  const bar = download
    ? html`<progress aria-label=${activity} max=${download.total} value=${download.done}></progress>
      <p class="quiet">${megabytes(download.done)} of ${megabytes(download.total)} MB. Your program stays in this browser.</p>`
    : meter(status, 'trying');
  return html`<div class="welcome busy">${COW}<h2>${activity}…</h2>${bar}</div>`;
}

export function isProgramFile(name: string): boolean {
  return /\.(c|cc|cpp|cxx|java|py)$/i.test(name);
}

export class DebugView implements View {
  readonly #tools: Tools;
  readonly #check: Check;
  #made: Evidence | undefined;

  constructor(tools: Tools) {
    this.#tools = tools;
    this.#check = new Check(tools, () => {
      tools.afterRender((root) => this.#showOutcome(root));
      this.#evidence?.play();
    });
  }

  /** Made when first needed, as a report may also come back from a reload. */
  get #evidence(): Evidence | undefined {
    const failure = this.#check.state.checked?.report.failure ?? undefined;
    if (failure !== this.#made?.failure) {
      this.#made?.player.playback.pause();
      this.#made = failure && new Evidence(this.#tools, failure);
    }
    return this.#made;
  }

  get #faultyLine(): number | undefined {
    const found = this.#check.edited ? undefined : this.#check.state.checked?.report;
    return (found?.failure?.fault ?? found?.compileError?.fault)?.line;
  }

  render(): Screen {
    const check = this.#check;
    const [status, { state }] = [check.status.value, check];
    const climb = status ?? state.checked?.report ?? { held: [], rule: null };
    const idle = !status && !state.checked && !state.trip;
    const side = html`<div class="debug">
      ${editor(check, this.#faultyLine, (file) => this.#open(file))}
      <div class="outcome side" part="side" tabindex="-1">
        ${idle ? this.#welcome() : nothing}
        ${status ? progress(status) : nothing}
        ${state.checked ? report(check, state.checked, this.#evidence) : nothing}
        ${trip(check)}
      </div>
      ${ladder(climb, status ? 'trying' : 'broken')}
    </div>`;
    return { side };
  }

  #showOutcome(root: ShadowRoot): void {
    if (this.#faultyLine) scrollToLine(root, this.#faultyLine);
    const outcome = root.querySelector('.outcome');
    const top = outcome?.getBoundingClientRect().top ?? 0;
    // A student who has scrolled away from the element is left in peace.
    if (this.#tools.running.value && (top < 0 || top > innerHeight / 3)) outcome?.scrollIntoView();
  }

  receive(data: DataTransfer, field: Element | undefined): boolean {
    const [file, text] = [data.files[0], data.getData('text/plain')];
    if (field && !file) return false;
    if (file) this.#open(file);
    else if (this.#check.state.trip && !recognise(text)) this.#check.paste(text);
    else if (text.trim() !== '') this.#check.load(text, undefined, BUGGY_EXAMPLE);
    return true;
  }

  #welcome(): TemplateResult {
    const tryExample = (): void => {
      this.#check.load(BUGGY_EXAMPLE);
      this.#check.start();
    };
    return html`<div class="welcome">
      ${COW}
      <h2>Which rule does your program break?</h2>
      <p>Paste it, and press Check. We run it on tiny mazes, the simplest rule first, and show you the first one that it gets wrong.</p>
      ${button('Try a buggy example', tryExample)}
      <p class="quiet">Your program is not sent anywhere.</p>
    </div>`;
  }

  async #open(file: File): Promise<void> {
    const bytes = file.size <= LARGEST_FILE && (await file.arrayBuffer().catch(() => undefined));
    const text = bytes ? decodeFile(new Uint8Array(bytes)) : '';
    if (text.trim() !== '' && !text.includes('\0'))
      this.#check.load(text, languageOfFile(file.name), BUGGY_EXAMPLE);
    else
      this.#check.refuse(`${file.name} holds no program text. Open a .cpp, .c, .java or .py file.`);
  }
}
