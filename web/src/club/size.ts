/** A footprint such as `9x4.5in`, as the parts that a form shows. The engine judges the whole. */

export interface Size {
  length: string;
  width: string;
  unit: string;
}

export function sizeFrom(text: string): Size {
  const [first = '', second = ''] = text.split(/\s*(?:[x×*]|by)\s*/i);
  const [, length = '', firstUnit] = /^\s*([\d.,]*)\s*(.*?)\s*$/.exec(first) ?? [];
  const [, width = '', unit] = /^\s*([\d.,]*)\s*(.*?)\s*$/.exec(second) ?? [];
  return { length, width, unit: unit || firstUnit || 'in' };
}

export function sizeText({ length, width, unit }: Size): string {
  return `${length}x${width}`.replaceAll(',', '.') + unit;
}
