const tex = String.raw;

export const EQUATIONS = {
  score: tex`\mathrm{DPTS}(A, B) = \min\left(1, \frac{K(A, B)}{\sqrt{K(A, A)\, K(B, B)}}\right)`,
  kernel: tex`\begin{aligned}
    K(A, B) &= \sum_{a \in A} \sum_{b \in B} D(a, b) \qquad \text{each word is three nodes: its role, its tag and a leaf} \\
    D(a, b) &= \begin{cases}
      w_a\, w_b\, \mathrm{sim}(a, b) & \text{two leaves, weighed by their rarity } w \\
      \mu\, (\lambda^2 + S(a, b)) & \text{two equal roles, or two equal tags} \\
      0 & \text{otherwise}
    \end{cases} \\
    S(a, b) &= \sum_{I, J} \lambda^{\mathrm{gaps}(I) + \mathrm{gaps}(J)} \prod_k D(a_{I_k}, b_{J_k})
      \qquad \text{over equally long subsequences of their children}
  \end{aligned}`,
};
