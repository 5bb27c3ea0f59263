import { History, Trash2, X } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { project } from '../../project/store.js';
import { reportError } from '../../shell/notices.js';
import { Button } from '../../ui/button.js';
import { ListButton } from '../list-button.js';
import { deleteWork, idOf, saveNow } from './autosave.js';
import { listCards, type Card } from './shelf.js';

/** The autosaves other than the current project's, as they are when it is first shown. */
export function Recent({ onChoose }: { onChoose: (card: Card) => void }): VNode {
  const [cards, setCards] = useState<Card[]>();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    saveNow();
    listCards().then(setCards, () => setCards([]));
  }, []);
  const remove = async (card: Card): Promise<void> => {
    await deleteWork(card);
    heading.current?.focus({ preventScroll: true });
    setCards((listed) => listed?.filter((other) => other !== card));
  };
  const others = cards?.filter(({ id }) => id !== (project.value && idOf(project.value)));
  return (
    <>
      <h2 ref={heading} class="files-heading" tabIndex={-1}>
        Recent
      </h2>
      {others?.length === 0 && <p class="hint">Work that you replace stays here.</p>}
      {others?.map((card) => (
        <Entry
          key={card.id}
          card={card}
          onChoose={() => onChoose(card)}
          onDelete={() => void remove(card).catch(reportError)}
        />
      ))}
    </>
  );
}

/** Edits are deleted in two steps, whose buttons are apart so that a double click cannot take both. */
function Entry({
  card,
  onChoose,
  onDelete,
}: {
  card: Card;
  onChoose: () => void;
  onDelete: () => void;
}): VNode {
  const { name, edits, savedAt } = card;
  const [isAsking, setIsAsking] = useState(false);
  const time = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <div class={`files-recent ${isAsking ? 'asking' : ''}`}>
      {isAsking ? (
        <ListButton
          label={`Delete ${name} for good`}
          detail="Its edits cannot be brought back"
          icon={Trash2}
          onClick={onDelete}
        />
      ) : (
        <ListButton
          label={name}
          detail={`${edits > 0 ? 'Edited' : 'Opened'} ${time}`}
          icon={History}
          onClick={onChoose}
        />
      )}
      <Button
        label={`${isAsking ? 'Keep' : 'Delete'} ${name}`}
        icon={isAsking ? X : Trash2}
        isIconOnly
        look="quiet"
        onClick={edits > 0 ? () => setIsAsking(!isAsking) : onDelete}
      />
    </div>
  );
}
