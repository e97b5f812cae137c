import { type DragEvent, type ReactNode, useState } from 'react';
import { request } from '../api.js';
import { useAction } from '../hooks.js';
import { useSuite } from '../suite-context.js';
import { ActionError } from './ui.js';

const TYPES = { tools: '.json,.yaml,.yml', schema: '.json,.yaml,.yml', sheet: '.xlsx,.csv' };

interface Props {
  label: string;
  kind: 'documents' | 'tools' | 'schema' | 'sheet';
  isMultiple?: boolean;
  /** Makes it a large area to drop files on, with this text in it. */
  hint?: string;
  /** Gets each file's path from the suite's folder. */
  onUploaded(path: string): unknown;
}

/** Takes files that are chosen or dropped, and saves them beside the suite. */
export function UploadButton({ label, kind, isMultiple, hint, onUploaded }: Props): ReactNode {
  const { suite, project } = useSuite();
  const action = useAction();
  const [isOver, setIsOver] = useState(false);
  const upload = (files: File[]): void =>
    action.run(async () => {
      for (const file of isMultiple ? files : files.slice(0, 1)) {
        const { path } = await request<{ path: string }>('POST', 'uploads', { suite, kind, name: file.name }, file);
        await onUploaded(path);
      }
    });
  const drag = (event: DragEvent): void => {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') upload([...event.dataTransfer.files]);
  };
  return (
    <>
      <label
        className={`button ${hint ? 'drop' : ''} ${isOver ? 'is-over' : ''}`}
        onDragOver={drag}
        onDragLeave={drag}
        onDrop={drag}
      >
        {action.isBusy ? 'Uploading…' : label}
        {hint && <small>{hint}</small>}
        <input
          type="file"
          aria-label={label}
          multiple={isMultiple}
          className="hidden"
          accept={kind === 'documents' ? project.documentTypes.join() : TYPES[kind]}
          onChange={({ target }) => {
            const files = [...(target.files ?? [])];
            target.value = '';
            upload(files);
          }}
        />
      </label>
      <ActionError of={action} />
    </>
  );
}
