export const clip = (text: string, most: number) => (text.length > most ? `${text.slice(0, most)}…` : text);
