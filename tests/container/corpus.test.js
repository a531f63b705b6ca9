import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { open } from '../../dist/node/index.js';
import { corpusFiles, describeCorpus } from '../support/files.js';
import { foundErrors, oracleAccessors, oracleValues, reportedErrors } from '../support/oracles.js';

describeCorpus('the corpus models', () => {
  test.each(corpusFiles('models'))(
    '%s: every accessor equals glTF-Transform’s, and check finds no error',
    async (_, path) => {
      const model = await open(path);
      const expected = await oracleAccessors(path);
      expect((await model.inspect()).accessors).toHaveLength(expected.length);
      for (const [index, accessor] of expected.entries()) {
        const { values, components, absent } = await model.read(index);
        const wanted = oracleValues(accessor);
        const firstWrong = values.findIndex((value, i) => !Object.is(value, wanted[i]));
        expect({ index, length: values.length, components, absent, firstWrong }).toEqual({
          index,
          length: wanted.length,
          components: accessor.getElementSize(),
          absent: 0,
          firstWrong: -1,
        });
      }
      expect((await model.check()).filter(({ severity }) => severity === 'error')).toEqual([]);
      await model.close();
    },
  );
});

describeCorpus('the validator’s cases', () => {
  test.each(corpusFiles('validator'))('%s: the same errors at the same pointers', async (_, path) => {
    const report = JSON.parse(readFileSync(`${path}.report.json`, 'utf8'));
    const findings = await open(path).then(
      (model) => model.check(),
      (error) => {
        expect(report.issues.messages.map(({ code }) => code)).toContain(error.code);
        return error.findings;
      },
    );
    expect(foundErrors(findings)).toEqual(reportedErrors(report));
    for (const { message } of findings) expect(message).toMatch(/^[^{]*\S \S/);
  });
});
