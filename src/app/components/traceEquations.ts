const tex = String.raw;

export const EQUATIONS = {
  types: tex`\begin{aligned}
    T &= \mathrm{softmax}(W_T s_t + b_T) && \text{entity, relation or ordinary, from the decoder's state } s_t \\
    Q &= \mathrm{softmax}(W_Q [u_0; e_n] + b_Q) && \text{an interrogative or none, from the answer } e_n
  \end{aligned}`,
  gates: tex`\begin{aligned}
    P_t(y) &= \underbrace{T_\text{ent} P_E(y) + T_\text{rel} P_R(y)}_\text{copied}
      + \underbrace{T_\text{ord} P_O(y)}_\text{generated} \\
    c &= g \odot c^e + (1 - g) \odot c^r, \qquad g = \sigma(W_g [c^e; c^r] + b_g)
  \end{aligned}`,
  entityGate: tex`c = g \odot c^e + (1 - g) \odot c^r, \qquad g = \sigma(W_g [c^e; c^r] + b_g)`,
  jointAttention: tex`a_t = \mathrm{softmax}_i\big(v \cdot \tanh(W_a s_{t-1} + U_a H_i)\big), \qquad c_t = \sum_i a_{ti} H_i`,
  attention: tex`\begin{aligned}
    a^e &= \mathrm{softmax}(H^e W_{ae} s_t), & c^e &= a^e H^e && \text{over the entities' states } H^e \\
    a^r &= \mathrm{softmax}(H^r W_{ar} s_t), & c^r &= a^r H^r && \text{over the relations' states } H^r
  \end{aligned}`,
};
