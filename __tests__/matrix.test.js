import fc from 'fast-check'
import { matrixOf } from '../src/action/matrix.ts'

test("the matrix holds every unit once, keeps needs together, and stays within GitHub's 256 jobs", () => {
  const graphs = fc.array(fc.option(fc.nat(), { freq: 2 }), { maxLength: 900, size: 'max' })
  const holds = (links) => {
    const units = links.map((link, index) => ({
      name: `u${index}`,
      needs: link === null || index === 0 ? [] : [`u${link % index}`],
    }))
    const jobs = matrixOf(units).map((only) => only.split(','))
    expect(jobs.flat().sort()).toEqual(units.map(({ name }) => name).sort())
    expect(jobs).toHaveLength(Math.min(256, units.filter(({ needs }) => needs.length === 0).length))
    const jobOf = new Map(jobs.flatMap((names, job) => names.map((name) => [name, job])))
    expect(units.filter(({ name, needs }) => needs.some((need) => jobOf.get(need) !== jobOf.get(name)))).toEqual([])
  }
  fc.assert(fc.property(graphs, holds), { seed: 8, numRuns: 30 })
})
