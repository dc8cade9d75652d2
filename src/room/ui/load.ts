export async function loadRooms(): Promise<typeof import('./screens.ts')> {
  const rooms = await import('./screens.ts');
  await rooms.prepareRooms();
  return rooms;
}
