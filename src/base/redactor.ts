/** Shorter values would blot out ordinary words and numbers, and give themselves away by it. */
const SHORTEST = 4

/** Replaces known secrets in text that leaves flyplan. The runner's masks do not cover comments or files. */
export class Redactor {
  private forms: string[] = []

  add(secret: string): void {
    const forms = [secret, ...secret.split(/\r?\n/)].flatMap((part) => [
      part.trim(),
      JSON.stringify(part).slice(1, -1),
      encodeURIComponent(Buffer.from(part).toString()),
      Buffer.from(part).toString('base64'),
    ])
    const usable = secret.trim().length < SHORTEST ? [] : forms.filter((form) => form.length >= SHORTEST)
    this.forms = [...new Set([...this.forms, ...usable])].sort((a, b) => b.length - a.length)
  }

  text(text: string): string {
    return this.forms.reduce((result, form) => result.replaceAll(form, '***'), text)
  }
}
