/** What levels, layers, tilesets, tiles and objects all have. */
export interface Described {
  /** '' if it has none. */
  name: string;
  /** Its class in Tiled, or the identifier of an LDtk entity; '' if it has none. */
  type: string;
  /** Plain values: text, numbers, booleans, null, and lists and objects of those. */
  properties: Record<string, unknown>;
  /** Only for the properties whose values do not show their types. */
  propertyTypes?: Record<string, PropertyType>;
}

/** What a property's value cannot show of its type, such as that a number refers to an object. */
export interface PropertyType {
  /**
   * 'object' is the `id` of an object, or null. 'point' is a position in world units. 'float' is a number that
   * happens to be whole. 'class' and 'list' are Tiled's own.
   */
  kind?: 'object' | 'point' | 'color' | 'file' | 'float' | 'class' | 'list';
  /** The name of a custom class or enum. */
  name?: string;
  /** The types inside a class by name, or inside a list by index. */
  members?: Record<string, PropertyType>;
}

/** Settings that affect only drawing or editing, by their names in Tiled's JSON, such as `tintcolor`. */
export type Display = Record<string, string | number | boolean>;

/** The values of a kind, at any depth, each with the name of the property that holds it. Nulls are left out. */
export function propertiesOfKind(
  { properties, propertyTypes = {} }: Described,
  kind: PropertyType['kind'],
): { property: string; value: unknown }[] {
  const within = (value: unknown, type: PropertyType): unknown[] => {
    if (value === null || value === undefined) return [];
    if (type.kind === kind) return [value];
    return Object.entries(type.members ?? {}).flatMap(([key, member]) =>
      within((value as Record<string, unknown>)[key], member),
    );
  };
  return Object.entries(propertyTypes).flatMap(([property, type]) =>
    within(properties[property], type).map((value) => ({ property, value })),
  );
}
