/**
 * For each of a pack's `rareTopics`, in their order: how words begin that show that a document speaks of it, in the packs'
 * languages. "Former soldiers get 15% off" answers a question on a discount for veterans.
 */
export const SIGNS_OF_RARE_TOPICS: string[][] = [
  'carbon co2 emission emisi emissõ climat klima greenhouse treibhaus utsläpp',
  'braill blind cieg aveugl malvoyant cieco ciechi cego punktskrift synskad',
  'veteran vétéran soldier soldat soldad militar militair militär armed bundeswehr combattant',
  'sponsor spons patroc mécén parrain',
  'wheelchair accessib disab ramp',
].map((list) => list.split(' '));
