export const CLASS =
  `Amelia Oliver Mohammed Zofia Yusuf Isla Oleksandr Fatima Noah Wei Priya Jakub Charlotte Alexander
  Sofia Leo Harper Mateo Aisha Benjamin Chloe Daniel Elif Gabriel Hannah Isabella Kai Lucas Maya
  Sebastian`.split(/\s+/);
