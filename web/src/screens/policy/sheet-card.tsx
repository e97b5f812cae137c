import { type ReactNode, useState } from 'react';
import { type ReadSheetReport, request, urlOf } from '../../api.js';
import { Card, Download, Lines, Notice } from '../../parts/ui.js';
import { UploadButton } from '../../parts/upload-button.js';
import { useSuite } from '../../suite-context.js';
import { plural } from '../../words.js';

/** For a reviewer who would rather have a spreadsheet, and for correcting an answer without CEL. */
export function SheetCard(): ReactNode {
  const { suite, refresh } = useSuite();
  const [report, setReport] = useState<ReadSheetReport>();
  const read = async (path: string): Promise<void> => {
    setReport(await request<ReadSheetReport>('POST', 'review-sheet', { suite }, { path }));
    refresh();
  };
  const faults = [
    ...(report?.refused ?? []).map((row) => `Not saved: ${row}`),
    ...(report?.broken ?? []).map(({ spec, fault }) => `The reviewer and the rule of ${spec} disagree: ${fault}`),
  ];
  return (
    <Card
      title="Review in a spreadsheet"
      hint="Each case as a plain row, to mark as right or wrong. The rules are then held to what was marked."
      side={
        <div className="row">
          <Download href={urlOf('review-sheet', { suite })}>review.xlsx</Download>
          <UploadButton label="Upload the marked sheet" kind="sheet" onUploaded={read} />
        </div>
      }
    >
      {report && (
        <Notice tone={faults.length > 0 ? 'warn' : 'good'}>
          {plural(report.confirmed, 'row')} confirmed, {report.corrected} corrected, {report.unmarked} not reviewed.
          {report.replaced.length > 0 && ` Another draft is now the rule of ${report.replaced.join(', ')}.`}
          <Lines of={faults} />
        </Notice>
      )}
    </Card>
  );
}
