/** Asks each question once: a repository has 1,000 API calls an hour, and a hundred units may want the same answer. */
export function memo<Question extends (string | number)[], Answer>(ask: (...question: Question) => Promise<Answer>) {
  const answers = new Map<string, Promise<Answer>>()
  return (...question: Question): Promise<Answer> => {
    const key = JSON.stringify(question)
    const answer = answers.get(key) ?? ask(...question)
    answers.set(key, answer)
    return answer
  }
}
