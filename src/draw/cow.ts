/** Bessie, in a cell at the origin. */
export const BESSIE = `
  <g stroke="#33291f" stroke-width="3.5" stroke-linejoin="round">
    <path fill="#f3dfb0" d="M30 27q-9-7-6-20 6 9 16 11zM70 27q9-7 6-20-6 9-16 11z" />
    <path fill="#7a5a3f" d="M27 31Q11 24 3 35q8 14 23 10z" />
    <path fill="#fff" d="M73 31q16-7 24 4-8 14-23 10z" />
    <path fill="#fff" d="M22 44q0-28 28-28t28 28v26H22z" />
    <path fill="#7a5a3f" stroke="none" d="M22 44q0-26 24-28 5 10 0 17 3 12-5 18-9 6-19 2z" />
    <rect fill="#f7b9b0" x="17" y="57" width="66" height="36" rx="18" />
  </g>
  <circle fill="#fff" cx="36" cy="42" r="7" />
  <g fill="#33291f">
    <circle cx="37" cy="43" r="4.3" /><circle cx="63" cy="43" r="4.3" />
    <ellipse cx="37" cy="70" rx="3.3" ry="4.3" /><ellipse cx="63" cy="70" rx="3.3" ry="4.3" />
  </g>
  <path fill="none" stroke="#33291f" stroke-width="3" stroke-linecap="round" d="M42 81q8 6 16 0" />`;
