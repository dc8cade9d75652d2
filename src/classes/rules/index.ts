export { readRegister } from './register/register.ts';
